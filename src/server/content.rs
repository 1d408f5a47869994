//! A classic call's result. The reply's body comes first, and any words for the model in a second text.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::{Value, json};

use crate::gateway::{Body, CallError, NextPage, Reply, cut, media};
use crate::model::{Operation, PAGE_KEY};

/// The part of the budget that is kept for notes.
const NOTE_ROOM: usize = 2000;
const MAX_MEDIA_BYTES: usize = media::MAX_BASE64_BYTES / 4 * 3;
const IMAGE_TYPES: [&str; 4] = ["image/gif", "image/jpeg", "image/png", "image/webp"];

/// Media that were taken out of a result, as content.
pub fn blocks(media: Vec<Value>) -> impl Iterator<Item = ContentBlock> {
    media.into_iter().filter_map(|block| serde_json::from_value(block).ok())
}

pub struct Presenter<'a> {
    pub operation: &'a Operation,
    /// What [`PAGE_KEY`] asked for.
    pub page: Option<usize>,
    pub budget: usize,
}

impl Presenter<'_> {
    pub async fn success(&self, mut reply: Reply) -> CallToolResult {
        let mut notes = Vec::new();
        if let Body::Stream(stream) = &mut reply.body {
            let (text, stopped) = stream.gather(self.room()).await;
            notes.extend(stopped.map(|reason| format!("The stream was left before its end: {reason}.")));
            reply.body = Body::Text(text);
        }
        let about_next = reply.next.as_ref().and_then(|next| self.about_next(next));
        let mut attached = Vec::new();
        if let Body::Json(json) = &mut reply.body
            && self.operation.mcp
            && let Some(extracted) = media::extract(json)
        {
            (*json, attached) = extracted;
        }
        let body = match &reply.body {
            Body::Bytes(bytes) if !bytes.is_empty() => {
                self.bytes(bytes, reply.header("content-type").unwrap_or_default(), &mut notes)
            }
            Body::Json(text) | Body::Text(text) if !text.is_empty() => {
                let cut = self.fit(&reply.body);
                if !cut.notes.is_empty() {
                    notes.push(self.about_cut(&cut.notes, about_next.is_some()));
                }
                ContentBlock::text(cut.json)
            }
            _ => ContentBlock::text(self.without_body(&reply)),
        };
        if reply.repeated > 0 {
            notes.push(format!("Its first {} items came on an earlier page.", reply.repeated));
        }
        notes.extend(about_next);
        let notes = (!notes.is_empty()).then(|| ContentBlock::text(notes.join("\n")));
        CallToolResult::success([body].into_iter().chain(notes).chain(blocks(attached)).collect())
    }

    pub fn error(&self, error: &CallError) -> CallToolResult {
        let mut lines = vec![error.message.clone()];
        match &error.reply {
            Some(reply) => {
                let cut = self.fit(&reply.body);
                lines.extend(reply.header("retry-after").map(|wait| format!("Retry-After: {}", cut::text(wait, 40))));
                lines.extend([cut.json, cut.notes.join("; ")].into_iter().filter(|line| !line.is_empty()));
            }
            None if error.sent && !self.operation.route.read => {
                lines.push("The API may have carried it out: check before calling again.".to_owned());
            }
            None => {}
        }
        CallToolResult::error(vec![ContentBlock::text(lines.join("\n"))])
    }

    /// Some models refuse an empty text, and the headers may be the whole answer.
    fn without_body(&self, reply: &Reply) -> String {
        let tells = |name: &str| self.operation.route.method == "HEAD" || name.ends_with("location");
        let headers: Value = reply.headers.iter().filter(|(name, _)| tells(name)).cloned().collect();
        let mut summary = json!({ "status": reply.status });
        if headers != json!({}) {
            summary["headers"] = headers;
        }
        cut::json(&summary.to_string(), self.room()).json
    }

    fn room(&self) -> usize {
        self.budget - NOTE_ROOM
    }

    fn fit(&self, body: &Body) -> cut::Cut {
        match body {
            Body::Json(json) => cut::json(json, self.room()),
            Body::Text(text) => cut::plain(text, self.room()),
            _ => cut::Cut::default(),
        }
    }

    fn bytes(&self, bytes: &[u8], content_type: &str, notes: &mut Vec<String>) -> ContentBlock {
        let media_type = content_type.split(';').next().unwrap_or_default().trim().to_lowercase();
        let what = format!("{} bytes of {}", bytes.len(), if media_type.is_empty() { "data" } else { &media_type });
        let (what, is_small) = (cut::text(&what, 200), bytes.len() <= MAX_MEDIA_BYTES);
        if is_small && IMAGE_TYPES.contains(&media_type.as_str()) {
            ContentBlock::image(BASE64_STANDARD.encode(bytes), media_type)
        } else if is_small && media_type.starts_with("audio/") {
            ContentBlock::audio(BASE64_STANDARD.encode(bytes), media_type)
        } else if bytes.len().div_ceil(3) * 4 <= self.room() {
            notes.push(format!("That is base64, of {what}."));
            ContentBlock::text(BASE64_STANDARD.encode(bytes))
        } else {
            ContentBlock::text(format!("The call succeeded, but its reply is too large to show: {what}."))
        }
    }

    fn about_cut(&self, cuts: &[String], has_next: bool) -> String {
        let keys: Vec<_> = self.operation.narrowing_keys().take(3).collect();
        let how = if keys.is_empty() { "narrower arguments".to_owned() } else { format!("`{}`", keys.join("` or `")) };
        let skipped = if has_next { " The next page starts after what was cut, so do that first." } else { "" };
        format!("The reply was cut to fit: {}. Ask for less with {how}.{skipped}", cuts.join("; "))
    }

    fn about_next(&self, next: &Result<NextPage, String>) -> Option<String> {
        let next = match next {
            Ok(next) => next,
            Err(reason) => return Some(format!("This list may be incomplete. {reason}.")),
        };
        let more = next.outlook.describe("The list")?;
        let can_walk = self.operation.takes_page_key();
        let changed = next.changed_arguments.as_deref().filter(|_| !(can_walk && next.outlook.needs_walk));
        let arguments = match (changed, self.page) {
            (Some(changed), None) => changed.to_owned(),
            // The API's own arguments reach the page in one request, but the caller's page number must not add to them.
            (Some(changed), Some(_)) if can_walk => format!(r#"{{"{PAGE_KEY}":1,{}"#, &changed[1..]),
            (_, page) if can_walk => format!(r#"{{"{PAGE_KEY}":{}}}"#, page.unwrap_or(1) + 1),
            _ if self.operation.route.items.is_some() => return Some(format!("{more} Only Code Mode can reach them.")),
            _ => return Some(format!("{more} No argument asks for them.")),
        };
        let tool = &self.operation.tool;
        Some(format!("{more} For the next page, call {tool} again with the same arguments and {arguments}"))
    }
}
