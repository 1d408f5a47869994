//! Resolves collisions, so that each operation gets a unique name.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Name;
use super::path::Path;
use super::words::{Word, Words, in_singular, pascal_case, same, words};

/// An operation's preferred name, and the details that can distinguish it from another with the same preference.
pub struct Candidate<'a> {
    pub group: Words,
    pub method: Words,
    pub path: &'a Path,
    /// The words of the id that a person wrote.
    pub id: Words,
    pub http_method: &'a str,
    pub deprecated: bool,
}

pub struct Names {
    assigned: Vec<Option<Name>>,
    /// The index of the operation that holds each call name, by the name in lower case.
    calls: FxHashMap<String, usize>,
    tools: FxHashSet<String>,
}

impl Name {
    fn new(group: &[Word], method: &[Word]) -> Self {
        // JavaScript treats an object with a `then` method as a promise, and an identifier cannot start with a digit.
        let identifier = |words: &[Word]| match [&words[0], &*pascal_case(&words[1..])].concat() {
            name if name == "then" => "then_".to_owned(),
            name if name.starts_with(|letter: char| letter.is_ascii_digit()) => format!("n{name}"),
            name => name,
        };
        let call = format!("{}.{}", identifier(group), identifier(method));
        let lead = if group[0].starts_with(|letter: char| letter.is_ascii_digit()) { "n" } else { "" };
        Self { call, tool: format!("{lead}{}_{}", group.join("_"), method.join("_")) }
    }

    /// Parses the value of `x-twinspec-name`, keeping the call's spelling.
    pub(super) fn given(call: &str) -> Option<Self> {
        let (group, method) = call.split_once('.')?;
        let is_usable = |half: &str| {
            crate::base::escape::is_identifier(half)
                && half.starts_with(|it: char| it.is_ascii_alphabetic())
                && half != "then"
        };
        (is_usable(group) && is_usable(method))
            .then(|| Self { call: call.to_owned(), ..Self::new(&words(group), &words(method)) })
    }
}

impl Names {
    pub fn new(operations: usize) -> Self {
        Self { assigned: vec![None; operations], calls: FxHashMap::default(), tools: FxHashSet::default() }
    }

    /// Gives `name` to the operation `at`, unless another has it.
    pub fn claim(&mut self, at: usize, name: Name) -> bool {
        let call = name.call.to_ascii_lowercase();
        let is_free = !self.calls.contains_key(&call) && !self.tools.contains(&name.tool);
        if is_free {
            self.calls.insert(call, at);
            self.tools.insert(name.tool.clone());
            self.assigned[at] = Some(name);
        }
        is_free
    }

    /// Names every operation that has no name yet. In a collision, the one with the shortest path keeps its preferred
    /// name, unless it is deprecated.
    pub fn assign(mut self, candidates: &[Candidate]) -> Vec<Name> {
        let mut order: Vec<_> = (0..candidates.len()).filter(|&at| self.assigned[at].is_none()).collect();
        order.sort_by_cached_key(|&at| {
            (candidates[at].deprecated, candidates[at].path.length(), candidates[at].http_method == "PUT")
        });
        order.retain(|&at| !self.claim(at, Name::new(&candidates[at].group, &candidates[at].method)));
        let mut numbers = FxHashMap::default();
        for at in order {
            let candidate = &candidates[at];
            let wanted = Name::new(&candidate.group, &candidate.method).call.to_ascii_lowercase();
            let holder = self.calls.get(&wanted).map(|&holder| &candidates[holder]);
            let distinct = candidate.distinctions(holder);
            let number = numbers.entry(wanted).or_insert(1_usize);
            let numbered = std::iter::repeat_with(|| {
                *number += 1;
                [candidate.method.clone(), vec![number.to_string().into()]].concat()
            });
            distinct.into_iter().chain(numbered).any(|method| self.claim(at, Name::new(&candidate.group, &method)));
        }
        self.assigned.into_iter().flatten().collect()
    }
}

impl Candidate<'_> {
    /// Alternative method names that show how this operation differs from `holder`, which has its preferred name. The
    /// best comes first.
    fn distinctions(&self, holder: Option<&Self>) -> Vec<Words> {
        let own = self.method.as_slice();
        let other_verb =
            holder.is_none_or(|holder| holder.http_method != self.http_method).then(|| self.with_http_method());
        let other_verb = other_verb.filter(|method| method != own);
        let (things, scopes) = self.differing_path_words(holder);
        let by = self.differing_variable(holder);
        let id: Words = self
            .id
            .iter()
            .filter(|word| self.is_new(word) && !holder.is_some_and(|it| it.id.contains(word)))
            .cloned()
            .collect();
        let both = [things.as_slice(), &scopes].concat();
        let all = [both.as_slice(), &by].concat();
        let suffixes = [&things, &scopes, &both, &Words::new(), &by, &all, &id];
        let verbs = |suffix: &Words| {
            let stems = [(!suffix.is_empty()).then_some(own), other_verb.as_deref()];
            stems.into_iter().flatten().map(|stem| [stem, suffix].concat()).collect::<Vec<_>>()
        };
        // The fourth suffix is empty on purpose: it tries the other verb alone. Other empty suffixes are skipped.
        let in_turn = suffixes.into_iter().enumerate().filter(|(turn, suffix)| !suffix.is_empty() || *turn == 3);
        in_turn.flat_map(|(_, suffix)| verbs(suffix)).collect()
    }

    fn is_new(&self, word: &str) -> bool {
        !self.group.iter().chain(&self.method).any(|said| same(said, word))
    }

    /// Adds the HTTP method to the name. As a special case, `update` with PUT becomes `replace`.
    fn with_http_method(&self) -> Words {
        let method = words(self.http_method);
        match self.method.split_first() {
            Some((verb, rest)) if verb == "update" && self.http_method == "PUT" => [&["replace".into()], rest].concat(),
            Some((verb, _)) if method.first() == Some(verb) => self.method.clone(),
            _ => [self.method.as_slice(), &method].concat(),
        }
    }

    /// The path words that `holder` lacks: those that name the resource, and those that name its parents, after `for`.
    fn differing_path_words(&self, holder: Option<&Self>) -> (Words, Words) {
        let (mut things, mut scopes) = (Words::new(), Words::new());
        let theirs: Vec<_> = holder.iter().flat_map(|it| &it.path.segments).filter(|it| !it.is_variable).collect();
        let last = self.path.segments.iter().rposition(|segment| !segment.is_variable);
        for (at, segment) in self.path.segments.iter().enumerate() {
            if segment.is_variable || theirs.iter().any(|other| other.words == segment.words) {
                continue;
            }
            let is_said = |word: &Word| things.iter().chain(&scopes).any(|said| same(said, word));
            let new = segment.words.iter().filter(|word| self.is_new(word) && !is_said(word)).cloned().collect();
            let new = if self.path.is_scope(at) { in_singular(new) } else { new };
            let is_scope = Some(at) != last && (self.path.is_scope(at) || (at == 0 && segment.is_meaningful()));
            if is_scope { &mut scopes } else { &mut things }.extend(new);
        }
        if !scopes.is_empty() {
            scopes.insert(0, "for".into());
        }
        (things, scopes)
    }

    /// A suffix such as `byId`, from the last path variable that `holder` lacks.
    fn differing_variable(&self, holder: Option<&Self>) -> Words {
        let variables = |candidate: &Self| {
            candidate.path.segments.iter().filter(|it| it.is_variable).map(|it| it.words.clone()).collect()
        };
        let (mut own, theirs): (Vec<_>, Vec<_>) = (variables(self), holder.map(variables).unwrap_or_default());
        own.retain(|variable| !theirs.contains(variable));
        own.pop().map(|variable| [vec!["by".into()], variable].concat()).unwrap_or_default()
    }
}
