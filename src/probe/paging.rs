//! Walks two pages of a list, to test the guess at how it pages.

use serde_json::Value;

use super::client::{Client, NoReply};
use super::compare::Comparer;
use crate::gateway::Reply;
use crate::model::{Operation, PageFact, dig, validate};

/// Where nothing says whether pages count from 0 or 1, finding the second takes the SDK more than one request.
const MOST_TURNS: usize = 4;

/// `first` and `body` are the reply to `args`. If the whole list came in it, a smaller page is asked for.
pub async fn check(
    client: &mut Client<'_>,
    comparer: &mut Comparer<'_, '_, '_>,
    operation: &Operation,
    args: &Value,
    first: Reply,
    body: &Value,
) {
    let Some(whole) = operation.route.items.as_ref().and_then(|keys| dig(body, keys)?.as_array()) else { return };
    let mut walk = Walk { client, comparer, operation };
    let mut outcome = walk.second_page(first, whole).await;
    if outcome.as_ref().is_ok_and(|second| second.as_ref().is_some_and(Vec::is_empty)) {
        outcome = walk.in_halves(args, whole).await.map(|()| None);
    }
    if let Err(message) = outcome {
        comparer.wrong_paging(operation, message);
    }
}

struct Walk<'w, 'c, 'a, 'l, 'd> {
    client: &'w mut Client<'c>,
    comparer: &'w mut Comparer<'a, 'l, 'd>,
    operation: &'w Operation,
}

impl Walk<'_, '_, '_, '_, '_> {
    /// The new items of the page after `reply`, of which there are none at the end. It gives `None` if a request fails
    /// for a reason that says nothing of paging.
    async fn second_page(&mut self, mut reply: Reply, earlier: &[Value]) -> Result<Option<Vec<Value>>, String> {
        let stuck = |reason: &String| {
            let (_, cause) = reason.split_once(": ").unwrap_or(("", reason));
            format!("the list cannot be walked as guessed: {cause}")
        };
        for _ in 0..MOST_TURNS {
            let Some(next) = reply.next.take().transpose().map_err(|it| stuck(&it))? else {
                return Ok(Some(Vec::new()));
            };
            reply = match self.client.next_page(self.operation, &next).await {
                // The gateway gives this for an error which only says that the list has no such page.
                Ok(Reply { status: 204, next: None, .. }) => return Ok(Some(Vec::new())),
                Ok(reply) => reply,
                Err(refused @ NoReply::Status(_)) if refused.blames_arguments() => {
                    return Err(format!("the next page cannot be asked for as guessed: {refused}"));
                }
                Err(_) => return Ok(None),
            };
            let items: Vec<_> = self.items(&reply).into_iter().skip(reply.repeated).collect();
            if let Some(Err(reason)) = &reply.next {
                return Err(stuck(reason));
            }
            if !items.is_empty() {
                // Records with no id may truly be equal.
                let is_repeat = |item: &Value| item.get("id").is_some() && has(earlier, item);
                return if items.iter().all(is_repeat) {
                    Err("the second page repeats the first".into())
                } else {
                    Ok(Some(items))
                };
            }
        }
        Ok(None)
    }

    /// Asks for half of a list that is known whole. The other half must follow.
    async fn in_halves(&mut self, args: &Value, whole: &[Value]) -> Result<(), String> {
        let Some(args) = self.with_size(args, whole.len().div_ceil(2)).filter(|_| whole.len() > 1) else {
            return Ok(());
        };
        let Ok(reply) = self.client.call(self.operation, &args).await else { return Ok(()) };
        let first = self.items(&reply);
        let Some(second) = self.second_page(reply, &first).await? else { return Ok(()) };
        // If the order has changed in the meantime, nothing says what should come next.
        let is_in_order = first.iter().zip(whole).all(|(one, other)| is_same(one, other));
        match whole.get(first.len()) {
            Some(_) if second.is_empty() && !first.is_empty() => {
                Err(format!("in small pages the list ends after {} of its {} items", first.len(), whole.len()))
            }
            Some(following) if is_in_order && !second.is_empty() && !has(&second, following) => {
                Err("the second page does not go on where the first ended".into())
            }
            _ => Ok(()),
        }
    }

    /// `args` with the size of a page added, if the operation has pages and takes that size.
    fn with_size(&self, args: &Value, size: usize) -> Option<Value> {
        let (api, operation) = (self.comparer.api, self.operation);
        let (_, keys) = operation.details.as_ref()?.page_args.iter().find(|(fact, _)| *fact == PageFact::Size)?;
        let size = validate::fitted(api, operation.arg_at(api, keys)?, &size.into())?;
        let mut args = args.clone();
        *keys
            .iter()
            .try_fold(&mut args, |value, key| (value.is_object() || value.is_null()).then(|| &mut value[key]))? = size;
        operation.route.paging.as_ref().map(|_| args)
    }

    /// Compares a page like any other reply, and gives its items.
    fn items(&mut self, reply: &Reply) -> Vec<Value> {
        let body = self.comparer.reply(self.operation, reply).unwrap_or_default();
        let items = self.operation.route.items.as_ref().and_then(|keys| dig(&body, keys)?.as_array());
        items.cloned().unwrap_or_default()
    }
}

fn has(items: &[Value], item: &Value) -> bool {
    items.iter().any(|each| is_same(each, item))
}

/// An id stands for its item, whose other fields may change from one reply to the next.
fn is_same(one: &Value, other: &Value) -> bool {
    one.get("id").unwrap_or(one) == other.get("id").unwrap_or(other)
}
