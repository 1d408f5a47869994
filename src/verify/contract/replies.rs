//! Checks the media types that a tool asks for, and the declared types of a call's result, events and errors.

use super::Reporter;
use crate::verify::agree::Comparison;
use crate::verify::declared::Call;
use crate::verify::document::media;
use crate::verify::document::response::{Offer, Responses};
use crate::verify::manifest::Route;

pub fn compare_media_types(responses: &Responses, reporter: &mut Reporter<'_>) {
    let route = reporter.route;
    let offered = || responses.described.iter().flatten().map(|offer| offer.media_type.as_str());
    let is_offered = |name: &str| offered().any(|offer| offer == name);
    let is_answerable = responses.described.iter().all(|offers| !chosen(offers, responses, route).is_empty());
    if !is_answerable || !accepted(route).chain(route.stream.as_deref()).all(is_offered) {
        let [offered, asked] =
            [offered().collect::<Vec<_>>(), accepted(route).chain(route.stream.as_deref()).collect()];
        let list = |mut names: Vec<&str>| {
            names.dedup();
            if names.is_empty() { "none".to_owned() } else { names.join(", ") }
        };
        reporter.differ("the reply's media type", list(offered), list(asked));
    }
}

pub fn compare_types<'c>(
    responses: &'c Responses,
    call: &Call,
    comparison: &mut Comparison<'c>,
    reporter: &mut Reporter<'_>,
) {
    let route = reporter.route;
    let mut results = responses.others.clone();
    for offers in &responses.described {
        match chosen(offers, responses, route)[..] {
            // The media type has been reported as a difference.
            [] => return,
            [only] => results.push(only.shape),
            ref several => results.extend(several.iter().map(|offer| offer.permitted)),
        }
    }
    match call.result {
        Some(result) => {
            let verdict = comparison.unions(&[result], &results);
            reporter.types("result", comparison, verdict);
        }
        None => reporter.differ("the type of `result`", comparison.schema.show(&results), "no reply"),
    }
    let mut streams =
        responses.described.iter().flatten().filter(|offer| Some(&offer.media_type) == route.stream.as_ref());
    if let Some((declared, stated)) = call.event.zip(streams.find_map(|offer| offer.event)) {
        let verdict = comparison.unions(&[declared], &[stated]);
        reporter.types("event", comparison, verdict);
    }
    match call.errors.and_then(|errors| comparison.generated.object(errors)) {
        Some(errors) => {
            let verdict = comparison.properties(errors, &responses.errors);
            reporter.types("errors", comparison, verdict);
        }
        None => reporter.differ("the type of `errors`", "an object", "no entry in `Errors`"),
    }
}

fn accepted(route: &Route) -> impl Iterator<Item = &str> {
    route.accept.iter().flat_map(|list| list.split(", "))
}

/// The offers of one response that the tool may have chosen. A range cannot be asked for by name.
fn chosen<'a>(offers: &'a [Offer], responses: &Responses, route: &Route) -> Vec<&'a Offer> {
    let is_accepted = |offer: &Offer| accepted(route).any(|name| name == offer.media_type);
    let may_be_range = responses.described.len() > 1 || !offers.iter().any(is_accepted);
    offers
        .iter()
        .filter(|offer| is_accepted(offer) || (may_be_range && !media::is_concrete(&offer.media_type)))
        .collect()
}
