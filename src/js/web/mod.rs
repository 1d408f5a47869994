//! The parts of the web platform that scripts and the SDK's runtime need, since V8 has none: `URL`, `URLSearchParams`,
//! `Headers`, `Blob`, `File`, `TextEncoder`, `TextDecoder`, `atob`, `btoa` and `crypto`.

use std::cell::RefCell;
use std::collections::HashMap;

use encoding_rs::{Decoder, DecoderResult, Encoding};
use serde::Deserialize;
use serde_json::json;
use url::{Url, form_urlencoded, quirks};

use super::Datum::{self, Bytes, Nothing, Text};

/// The JavaScript side, whose `host.ask` must lead to [`Web::answer`].
pub const MODULES: &[&str] = &[
    include_str!("host.js"),
    include_str!("encoding.js"),
    include_str!("blob.js"),
    include_str!("crypto.js"),
    include_str!("headers.js"),
    include_str!("url.js"),
];

/// The Rust side, of which each isolate has one.
#[derive(Default)]
pub struct Web {
    /// The decoders that are partway through a stream, by their `TextDecoder`'s id.
    decoders: RefCell<HashMap<String, Decoder>>,
}

#[derive(Deserialize)]
struct Decoding {
    id: String,
    encoding: String,
    fatal: bool,
    #[serde(rename = "ignoreBOM")]
    keeps_bom: bool,
    stream: bool,
}

impl Web {
    pub fn answer(&self, job: &str, args: &[Datum]) -> Result<Datum, String> {
        let unreadable = |cause: serde_json::Error| cause.to_string();
        Ok(match (job, args) {
            ("parseUrl", [Text(url), Nothing]) => parts(&parse(url, None)?),
            ("parseUrl", [Text(url), Text(base)]) => parts(&parse(url, Some(&parse(base, None)?))?),
            ("changeUrl", [Text(url), Text(part), Text(value)]) => parts(&with_part(parse(url, None)?, part, value)?),
            ("parseQuery", [Text(query)]) => Datum::json(&form_urlencoded::parse(query.as_bytes()).collect::<Vec<_>>()),
            ("writeQuery", [Text(pairs)]) => {
                let pairs: Vec<(String, String)> = serde_json::from_str(pairs).map_err(unreadable)?;
                Text(form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
            }
            ("encode", [Text(text)]) => Bytes(text.clone().into_bytes()),
            ("latin1", [Bytes(bytes)]) => Text(encoding_rs::mem::decode_latin1(bytes).into_owned()),
            ("encodingName", [Text(label)]) => Encoding::for_label_no_replacement(label.as_bytes())
                .map_or(Nothing, |it| Text(it.name().to_lowercase())),
            ("decode", [Text(options), Bytes(bytes)]) => {
                Text(self.decode(serde_json::from_str(options).map_err(unreadable)?, bytes)?)
            }
            ("randomize", [Bytes(bytes)]) => Bytes(randomized(bytes.clone())?),
            ("uuid", []) => Text(uuid::Builder::from_random_bytes(randomized([0; 16])?).into_uuid().to_string()),
            _ => return Err(format!("`{job}` cannot take these values")),
        })
    }

    fn decode(&self, options: Decoding, bytes: &[u8]) -> Result<String, String> {
        let invalid = || format!("The data is not valid {}", options.encoding);
        let encoding = Encoding::for_label(options.encoding.as_bytes()).ok_or_else(invalid)?;
        let mut decoder = self.decoders.borrow_mut().remove(&options.id).unwrap_or_else(|| {
            if options.keeps_bom {
                encoding.new_decoder_without_bom_handling()
            } else {
                encoding.new_decoder_with_bom_removal()
            }
        });
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).ok_or_else(invalid)?);
        if !options.fatal {
            let _ = decoder.decode_to_string(bytes, &mut text, !options.stream);
        } else if decoder.decode_to_string_without_replacement(bytes, &mut text, !options.stream).0
            != DecoderResult::InputEmpty
        {
            return Err(invalid());
        }
        if options.stream {
            self.decoders.borrow_mut().insert(options.id, decoder);
        }
        Ok(text)
    }
}

fn randomized<T: AsMut<[u8]>>(mut bytes: T) -> Result<T, String> {
    getrandom::fill(bytes.as_mut()).map_err(|cause| cause.to_string())?;
    Ok(bytes)
}

fn parse(url: &str, base: Option<&Url>) -> Result<Url, String> {
    Url::options().base_url(base).parse(url).map_err(|cause| format!("Invalid URL: {cause}"))
}

fn parts(url: &Url) -> Datum {
    let parts = json!({
        "href": quirks::href(url),
        "origin": quirks::origin(url),
        "protocol": quirks::protocol(url),
        "username": quirks::username(url),
        "password": quirks::password(url),
        "host": quirks::host(url),
        "hostname": quirks::hostname(url),
        "port": quirks::port(url),
        "pathname": quirks::pathname(url),
        "search": quirks::search(url),
        "hash": quirks::hash(url),
    });
    Text(parts.to_string())
}

/// Sets one part of a URL. An invalid value is ignored, as the URL standard requires.
fn with_part(mut url: Url, part: &str, value: &str) -> Result<Url, String> {
    match part {
        "href" => return parse(value, None),
        "protocol" => _ = quirks::set_protocol(&mut url, value),
        "username" => _ = quirks::set_username(&mut url, value),
        "password" => _ = quirks::set_password(&mut url, value),
        "host" => _ = quirks::set_host(&mut url, value),
        "hostname" => _ = quirks::set_hostname(&mut url, value),
        "port" => _ = quirks::set_port(&mut url, value),
        "pathname" => quirks::set_pathname(&mut url, value),
        "search" => quirks::set_search(&mut url, value),
        "hash" => quirks::set_hash(&mut url, value),
        _ => {}
    }
    Ok(url)
}
