//! Checks how a tool writes its request: each parameter's style, and the body's media type and encoding.

use super::Reporter;
use crate::verify::document::request::{Body, Offer, Parameter};
use crate::verify::document::{Endpoint, media};
use crate::verify::manifest::{self, Codec, Encoding, Location};
use crate::verify::shape::Object;

pub fn compare(endpoint: &Endpoint, args: &Object, reporter: &mut Reporter<'_>) {
    let route = reporter.route;
    for (key, placement) in &route.args {
        let name = placement.name(key);
        if let Some(parameter) = parameter(endpoint, placement.r#in, name) {
            compare_parameter(parameter, name, &placement.encoding, reporter);
        }
    }
    match (&endpoint.body, &route.body) {
        (Some(body), Some(sent)) if !body.offers.is_empty() => compare_body(body, sent, args, reporter),
        // Some generators give every GET an empty body, which `fetch` would refuse to send.
        (Some(body), None) if !body.offers.is_empty() && !matches!(route.method.as_str(), "GET" | "HEAD") => {
            reporter.differ("the body", "present", "absent");
        }
        (None, Some(_)) => reporter.differ("the body", "absent", "present"),
        _ => {}
    }
}

/// The parameter that is sent as `name`. In a path, `{name+}` and `{+name}` stand for several segments, and a
/// pattern may follow the name.
pub fn parameter<'a>(endpoint: &'a Endpoint, location: Location, name: &str) -> Option<&'a Parameter> {
    let bare = if location == Location::Path {
        name.split([':', '=']).next().unwrap_or(name).trim_matches(['+', '*', ' '])
    } else {
        name
    };
    let is_named = |it: &&Parameter| location.is_same_name(&it.name, name) || it.name == bare;
    endpoint.parameters.iter().filter(|it| it.location == location).find(is_named)
}

/// The offers that `media_type` may stand for: itself, or else the ranges.
pub fn offers<'a>(body: &'a Body, media_type: &str) -> Vec<&'a Offer> {
    let named: Vec<_> = body.offers.iter().filter(|offer| offer.media_type.trim() == media_type).collect();
    let ranges = body.offers.iter().filter(|offer| !media::is_concrete(&offer.media_type));
    named.into_iter().chain(ranges).collect()
}

fn compare_parameter(parameter: &Parameter, name: &str, sent: &Encoding, reporter: &mut Reporter<'_>) {
    let what = |part| format!("the {part} of the {} parameter `{name}`", parameter.location);
    let spans_segments = parameter.location == Location::Path
        && parameter.name != name
        && parameter.name == name.trim_matches(['+', '*']);
    let stated =
        Encoding { allow_reserved: parameter.encoding.allow_reserved || spans_segments, ..parameter.encoding.clone() };
    if style(&stated, parameter.location) != style(sent, parameter.location) {
        reporter.differ(what("style"), style(&stated, parameter.location), style(sent, parameter.location));
    }
    let offered = || parameter.shapes.iter().map(|(media_type, _)| media_type.as_deref());
    let is_sent = |offer: Option<&str>| match (offer, sent.media_type.as_deref()) {
        (Some(offer), Some(sent)) => offer == sent || !media::is_concrete(offer),
        (offer, sent) => offer == sent,
    };
    if !offered().any(is_sent) {
        let offered: Vec<_> = offered().map(|offer| offer.unwrap_or("none")).collect();
        reporter.differ(what("media type"), offered.join(", "), sent.media_type.as_deref().unwrap_or("none"));
    }
}

fn compare_body(body: &Body, sent: &manifest::Body, args: &Object, reporter: &mut Reporter<'_>) {
    let whole = reporter.route.whole_body().and_then(|key| args.property(key));
    let is_required = whole.map_or(sent.required, |argument| argument.required);
    if is_required != body.required && !(is_required && sent.kept) {
        let need = |required| if required { "required" } else { "optional" };
        reporter.differ("the body", need(body.required), need(is_required));
    }
    let Some(offer) = offers(body, &sent.media_type).first().copied() else {
        let offered: Vec<_> = body.offers.iter().map(|offer| offer.media_type.as_str()).collect();
        return reporter.differ("the body's media type", offered.join(", "), &sent.media_type);
    };
    if !media::is_concrete(&offer.media_type) {
        return;
    }
    // A string is sent as it is, even as a form, and an object as plain text is written as JSON.
    let codec = if offer.is_binary { Some(Codec::Bytes) } else { media::codec(&offer.media_type) };
    let is_usual = matches!((codec, sent.codec), (Some(Codec::Form), Codec::Text) | (Some(Codec::Text), Codec::Json));
    if let Some(codec) = codec.filter(|&codec| codec != sent.codec && !is_usual) {
        return reporter.differ("the body's encoding", format_args!("{codec:?}"), format_args!("{:?}", sent.codec));
    }
    if matches!(sent.codec, Codec::Form | Codec::Multipart) {
        let plain = Encoding::default();
        for name in offer.fields.keys().chain(sent.fields.keys().filter(|name| !offer.fields.contains_key(*name))) {
            let [stated, sent] = [&offer.fields, &sent.fields].map(|fields| fields.get(name).unwrap_or(&plain));
            compare_field(name, stated, sent, reporter);
        }
    }
}

fn compare_field(name: &str, stated: &Encoding, sent: &Encoding, reporter: &mut Reporter<'_>) {
    let [stated_style, sent_style] = [stated, sent].map(|encoding| style(encoding, Location::Body));
    if stated_style != sent_style {
        reporter.differ(format_args!("the style of the body's field `{name}`"), stated_style, sent_style);
    }
    let (offered, chosen) = (stated.media_type.as_deref(), sent.media_type.as_deref());
    let agrees = match offered {
        Some(list) => list.split(',').any(|each| Some(each.trim()) == chosen),
        // JSON is the default for an object. A file, or text, may have its type from its schema's `contentMediaType`.
        None => chosen.is_none_or(|chosen| {
            chosen == "application/json" || sent.file || media::codec(chosen) == Some(Codec::Text)
        }),
    };
    if !agrees {
        let what = format_args!("the media type of the body's field `{name}`");
        reporter.differ(what, offered.unwrap_or("none"), chosen.unwrap_or("none"));
    }
}

/// A style in words, with OpenAPI's defaults for `location` filled in.
fn style(encoding: &Encoding, location: Location) -> String {
    let usual = if matches!(location, Location::Path | Location::Header) { "simple" } else { "form" };
    let style = encoding.style.as_deref().unwrap_or(usual);
    let explode = match encoding.explode.unwrap_or(matches!(style, "form" | "cookie")) {
        _ if style == "deepObject" => "",
        true => ", exploded",
        false => ", not exploded",
    };
    [style, explode, if encoding.allow_reserved { ", with reserved characters" } else { "" }].concat()
}
