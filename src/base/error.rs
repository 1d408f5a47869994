//! What went wrong, as data: every module reports through these types, and one place prints them.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command could not do its job.
#[derive(Debug, Clone)]
pub struct Error {
    pub kind: ErrorKind,
    /// Every problem found. There is at least one.
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// A check found a difference, or a script failed: exit 1.
    Failed,
    /// The input or the arguments cannot be used: exit 2.
    Unusable,
}

/// One error or warning.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Problem {
    pub message: String,
    pub place: Option<Box<Place>>,
    /// What the reader can do about it.
    pub hint: Option<String>,
}

/// A stretch of one line in a file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// How many characters of the line come before `text`.
    pub skipped: usize,
    /// The line, or a part of it if it is long.
    pub text: String,
    /// The bytes of `text` to point at.
    pub span: std::ops::Range<usize>,
    /// Words beside the pointer: `in the response of GET /trees`.
    pub label: String,
}

impl Place {
    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.skipped + self.text.char_indices().take_while(|(at, _)| *at < self.span.start).count() + 1
    }
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    #[must_use]
    pub fn at(self, place: Option<Place>) -> Self {
        Self { place: place.map(Box::new), ..self }
    }

    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// The message as a terminal shows it, with colours that `anstream` strips where they are unwanted.
    pub fn render(&self, level: Level<'_>) -> String {
        let mut group = Group::with_title(level.primary_title(&self.message));
        if let Some(place) = &self.place {
            let mut pointer = AnnotationKind::Primary.span(place.span.clone());
            if !place.label.is_empty() {
                pointer = pointer.label(&place.label);
            }
            let snippet = Snippet::source(&place.text).path(&place.file).line_start(place.line);
            group = group.element(snippet.annotation(pointer));
        }
        let hint = self.hint.iter().map(|hint| Group::with_title(Level::HELP.with_name("hint").primary_title(hint)));
        let groups: Vec<_> = [group].into_iter().chain(hint).collect();
        // Groups that are rendered together are joined by a margin, which suits only an excerpt.
        let together = groups.chunks(if self.place.is_some() { groups.len() } else { 1 });
        let rendered = together.map(|groups| Renderer::styled().render(groups)).collect::<Vec<_>>().join("\n");
        let Some(place) = self.place.as_ref().filter(|place| place.skipped > 0) else { return rendered };
        // The renderer counts columns from the start of what it is shown.
        let origin = |column| format!("{}:{}:{column}", place.file, place.line);
        rendered.replacen(&origin(place.column() - place.skipped), &origin(place.column()), 1)
    }
}

impl Error {
    pub fn unusable(problems: Vec<Problem>) -> Self {
        Self { kind: ErrorKind::Unusable, problems }
    }

    pub fn failed(problems: Vec<Problem>) -> Self {
        Self { kind: ErrorKind::Failed, problems }
    }

    /// Every problem as a terminal shows it.
    pub fn render(&self) -> String {
        self.problems.iter().map(|problem| problem.render(Level::ERROR)).collect::<Vec<_>>().join("\n\n")
    }
}

/// A single problem becomes an error of kind `Unusable`, which is the common case.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::unusable(vec![problem])
    }
}

impl Problem {
    /// The message and the hint on one line, without the place.
    pub(crate) fn brief(&self) -> String {
        self.hint.as_ref().map_or_else(|| self.message.clone(), |hint| format!("{} ({hint})", self.message))
    }
}

impl Error {
    /// The first problem, on one line.
    pub(crate) fn brief(&self) -> String {
        self.problems.first().map(Problem::brief).unwrap_or_default()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", anstream::adapter::strip_str(&self.render()))
    }
}

impl std::error::Error for Error {}

/// Turns a library's error into ours, saying what was being done: `cannot read a.yaml: not found`.
pub trait Context<T> {
    fn context(self, doing: impl FnOnce() -> String) -> Result<T>;
}

impl<T, E: fmt::Display> Context<T> for Result<T, E> {
    fn context(self, doing: impl FnOnce() -> String) -> Result<T> {
        self.map_err(|cause| Problem::new(format!("{}: {cause}", doing())).into())
    }
}
