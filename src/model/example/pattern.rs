//! A string that matches a regular expression.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

/// The characters to take from a class, the most readable first.
const PREFERRED: &[u8] = b"abcdefABCDEF1234567890";
/// How often a repetition is taken, where its own limits and the length allow.
const USUAL_REPEATS: usize = 6;

/// A match of `pattern` whose length is among `lengths`. Matches differ with `position`, as far as the pattern lets
/// them. A pattern with a backreference gives none.
pub fn matching(pattern: &str, lengths: &RangeInclusive<usize>, position: usize) -> Option<String> {
    let pattern = without_lookaround(pattern);
    // Without Unicode, `\d` and `\w` mean what they do in JavaScript. Only `\p` and wide ranges need it.
    let parse = |unicode| ParserBuilder::new().unicode(unicode).utf8(unicode).build().parse(&pattern).ok();
    let expression = parse(false).or_else(|| parse(true))?;
    let longer = (USUAL_REPEATS + 1..=*lengths.start()).rev().take(64);
    (0..=USUAL_REPEATS).rev().chain(longer).find_map(|repeats| {
        let mut writer = Writer { out: Vec::new(), repeats, position, steps_left: 4 * lengths.end() + pattern.len() };
        writer.write(&expression)?;
        String::from_utf8(writer.out).ok().filter(|text| !text.is_empty() && lengths.contains(&text.chars().count()))
    })
}

/// Removes lookaround, which the parser refuses. It mostly rules out odd strings, which a plain one is not.
fn without_lookaround(pattern: &str) -> Cow<'_, str> {
    let Some(start) = ["(?=", "(?!", "(?<=", "(?<!"].iter().filter_map(|opening| pattern.find(opening)).min() else {
        return pattern.into();
    };
    let (mut depth, mut is_escaped, mut in_class) = (0, false, false);
    let length = pattern[start..].bytes().position(|byte| {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = true,
            b'[' | b']' => in_class = byte == b'[',
            b'(' if !in_class => depth += 1,
            b')' if !in_class => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    let rest = length.map_or("", |length| &pattern[start + length + 1..]);
    format!("{}{}", &pattern[..start], without_lookaround(rest)).into()
}

struct Writer {
    out: Vec<u8>,
    repeats: usize,
    /// What is left of the position. Each choice of a character uses up one digit of it.
    position: usize,
    /// Nested repetitions multiply, so the work has a limit.
    steps_left: usize,
}

impl Writer {
    fn write(&mut self, expression: &Hir) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        match expression.kind() {
            HirKind::Empty | HirKind::Look(_) => {}
            HirKind::Literal(literal) => self.out.extend_from_slice(&literal.0),
            HirKind::Class(class) => self.member(class)?,
            HirKind::Capture(capture) => self.write(&capture.sub)?,
            HirKind::Alternation(choices) => {
                let is_empty = |choice: &&Hir| choice.properties().maximum_len() == Some(0);
                self.write(choices.iter().find(|choice| !is_empty(choice))?)?;
            }
            HirKind::Concat(parts) => parts.iter().try_for_each(|part| self.write(part))?,
            HirKind::Repetition(repetition) => {
                // A group reads better if it is repeated little: only so that the string is not empty, and varies.
                let is_group = !matches!(repetition.sub.kind(), HirKind::Class(_));
                let least = usize::from(self.out.is_empty()) + usize::from(self.position > 0);
                let wanted = if is_group && self.repeats <= USUAL_REPEATS { least } else { self.repeats };
                let most = repetition.max.map_or(usize::MAX, |most| most as usize);
                (0..wanted.clamp(repetition.min as usize, most)).try_for_each(|_| self.write(&repetition.sub))?;
            }
        }
        Some(())
    }

    /// Writes a character of `class`: a readable one, if it has any.
    fn member(&mut self, class: &Class) -> Option<()> {
        let has = |byte: &u8| match class {
            Class::Bytes(class) => class.iter().any(|range| (range.start()..=range.end()).contains(byte)),
            Class::Unicode(class) => {
                class.iter().any(|range| (range.start()..=range.end()).contains(&char::from(*byte)))
            }
        };
        let preferred: Vec<_> = PREFERRED.iter().copied().filter(has).collect();
        if !preferred.is_empty() {
            self.out.push(preferred[(self.out.len() % USUAL_REPEATS + self.position) % preferred.len()]);
            self.position /= preferred.len();
        } else if let Some(byte) = (b' '..=b'~').rev().find(has) {
            self.out.push(byte);
        } else {
            let Class::Unicode(class) = class else { return None };
            self.out.extend(class.iter().next()?.start().encode_utf8(&mut [0; 4]).bytes());
        }
        Some(())
    }
}
