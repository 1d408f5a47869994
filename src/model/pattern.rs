//! Decides whether a regular expression means the same in every JSON Schema validator, so that a tool can use it as a
//! `pattern`.

use regex_syntax::ast::{self, Ast, ClassSet, ClassSetItem, GroupKind, LiteralKind, RepetitionKind, RepetitionRange};

/// Regex engines that unroll `{n,m}` reject a large count.
const MAX_REPETITIONS: u32 = 1000;

/// Whether it is a JavaScript literal pasted whole, such as `/^a$/i`, which would match nothing.
pub fn is_delimited(pattern: &str) -> bool {
    pattern.starts_with('/') && pattern.trim_end_matches(['g', 'i', 'm', 's', 'u']).ends_with("$/")
        || pattern.starts_with("/^")
}

pub fn is_portable(pattern: &str) -> bool {
    !is_delimited(pattern)
        && !["(?=", "(?!", "(?<", "\\p{", "\\P{"].iter().any(|refused| pattern.contains(refused))
        && ast::parse::Parser::new().parse(pattern).is_ok_and(|tree| is_plain(&tree))
}

fn is_plain(tree: &Ast) -> bool {
    use ast::AssertionKind::{EndLine, NotWordBoundary, StartLine, WordBoundary};
    match tree {
        Ast::Empty(_) | Ast::Dot(_) | Ast::ClassPerl(_) => true,
        Ast::Flags(_) | Ast::ClassUnicode(_) => false,
        Ast::Literal(literal) => {
            is_plain_literal(literal, false)
                && !(literal.kind == LiteralKind::Verbatim && matches!(literal.c, ']' | '}'))
        }
        Ast::Assertion(assertion) => matches!(assertion.kind, StartLine | EndLine | WordBoundary | NotWordBoundary),
        Ast::ClassBracketed(class) => matches!(&class.kind, ClassSet::Item(item) if is_plain_class(item)),
        Ast::Repetition(repetition) => {
            let most = match repetition.op.kind {
                RepetitionKind::Range(
                    RepetitionRange::Exactly(most) | RepetitionRange::AtLeast(most) | RepetitionRange::Bounded(_, most),
                ) => most,
                _ => 1,
            };
            most <= MAX_REPETITIONS
                && !matches!(*repetition.ast, Ast::Repetition(_) | Ast::Assertion(_))
                && is_plain(&repetition.ast)
        }
        Ast::Group(group) => {
            let has_no_flags = matches!(&group.kind, GroupKind::NonCapturing(flags) if flags.items.is_empty());
            (has_no_flags || matches!(group.kind, GroupKind::CaptureIndex(_))) && is_plain(&group.ast)
        }
        Ast::Alternation(alternation) => alternation.asts.iter().all(is_plain),
        Ast::Concat(concatenation) => concatenation.asts.iter().all(is_plain),
    }
}

fn is_plain_class(item: &ClassSetItem) -> bool {
    match item {
        ClassSetItem::Perl(_) => true,
        ClassSetItem::Literal(literal) => is_plain_literal(literal, true),
        ClassSetItem::Range(range) => is_plain_literal(&range.start, true) && is_plain_literal(&range.end, true),
        ClassSetItem::Union(union) => union.items.iter().all(is_plain_class),
        _ => false,
    }
}

/// JavaScript's Unicode mode refuses an escape that is not needed.
fn is_plain_literal(literal: &ast::Literal, in_class: bool) -> bool {
    match &literal.kind {
        LiteralKind::Verbatim => literal.c <= '\u{ffff}' && !(in_class && literal.c == ']'),
        LiteralKind::Meta | LiteralKind::Superfluous => {
            r"^$\.*+?()[]{}|/".contains(literal.c) || (in_class && literal.c == '-')
        }
        LiteralKind::HexFixed(kind) => *kind != ast::HexLiteralKind::UnicodeLong,
        LiteralKind::Special(kind) => *kind != ast::SpecialLiteralKind::Bell,
        LiteralKind::Octal | LiteralKind::HexBrace(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::is_portable;

    #[test]
    fn only_what_all_engines_read_alike_is_portable() {
        for pattern in [r"^[a-z0-9_\-.]{1,64}$", r"^(?:\d+|x)\.\/$", r"[\u0020-\u007E]*", "^/files/"] {
            assert!(is_portable(pattern), "{pattern}");
        }
        for pattern in [
            r"^\p{L}+$", "^(?!0)", r"(a)\1", "(?i)a", "[[:alpha:]]", r"\Aa\z", r"a\_b", "a++", "/^a$/", "(",
            "a{1,5000}",
        ] {
            assert!(!is_portable(pattern), "{pattern}");
        }
    }
}
