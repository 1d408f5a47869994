//! Whether a generated type and a schema describe the same values. The type is a declaration or a tool's schema, and
//! the schema is a tool's or the document's.

use rustc_hash::{FxHashMap, FxHashSet};

use super::difference::{Difference, Side, Step};
use super::limit;
use super::members::Members;
use super::shape::{Atom, Id, Object, Property, Shape, Shapes, Tuple};

pub type Verdict<'a> = Result<(), Difference<'a>>;

/// What the generated side is written in, which decides how much it can say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// It has no limits, and does not tell a closed object from one that is silent about other keys.
    TypeScript,
    JsonSchema,
}

pub struct Comparison<'a> {
    language: Language,
    pub generated: &'a Shapes,
    pub schema: &'a Shapes,
    /// The results for pairs of compound types. A pair still being compared counts as agreeing, so that cycles end.
    verdicts: FxHashMap<(Id, Id), Verdict<'a>>,
    /// The pairs that agreed, in order. When a pair turns out to differ, later ones that assumed it agreed are
    /// discarded.
    agreeing: Vec<(Id, Id)>,
    /// How many pairs of types have been compared.
    pub count: usize,
}

impl<'a> Comparison<'a> {
    pub fn new(language: Language, generated: &'a Shapes, schema: &'a Shapes) -> Self {
        Self { language, generated, schema, verdicts: FxHashMap::default(), agreeing: Vec::new(), count: 0 }
    }

    /// Where a difference is, as in `pet.tags[]`, and what each side has there.
    pub fn describe(&self, difference: &Difference<'_>) -> (String, [String; 2]) {
        difference.describe([self.generated, self.schema])
    }

    /// Two unions agree when each member of either agrees with a member of the other.
    pub fn unions(&mut self, generated: &[Id], schema: &[Id]) -> Verdict<'a> {
        self.count += 1;
        if let ([left], [right]) = (generated, schema)
            && let (Some(left), Some(right)) = (self.generated.lone_atom(*left), self.schema.lone_atom(*right))
            && left == right
            && !matches!(left, Atom::Other(_))
        {
            return Ok(());
        }
        let (left, right) = (self.generated.members(generated), self.schema.members(schema));
        if left.is_partly_skipped {
            return Ok(());
        }
        let whole = || Difference::new(Side::Union(generated.to_vec()), Side::Union(schema.to_vec()));
        same_atoms(&left, &right).map_err(|lone| lone.unwrap_or_else(whole))?;
        if !left.covers(&Atom::Unknown) {
            self.same_compounds(&left, &right).map_err(|inner| inner.unwrap_or_else(whole))?;
        }
        if self.language == Language::JsonSchema && (left.has_limits || right.has_limits) && right.is_exact() {
            limit::compare((self.generated, generated), (self.schema, schema))
                .map_err(|[tool, document]| Difference::new(Side::Text(tool), Side::Text(document)))?;
        }
        let refused = right.examples.iter().find(|example| !self.generated.admits(generated, example, true));
        refused.map_or(Ok(()), |example| Err(Difference::example(example)))
    }

    /// Compares arguments with the body whose fields they are. Arguments cannot be `null`, or have other keys.
    pub fn fields(&mut self, fields: &'a Object, body: Id) -> Verdict<'a> {
        let members = self.schema.members(&[body]);
        let object = |&id: &Id| if let Shape::Object(object) = &self.schema[id] { Some(object) } else { None };
        let objects: Option<Vec<_>> = members.compounds.iter().map(object).collect();
        let permitted: Vec<_> = members.permitted_compounds.iter().filter_map(object).collect();
        let no_object = || Difference::new(Side::Words("an object"), Side::Union(vec![body]));
        let objects =
            objects.filter(|_| members.atoms.iter().all(|atom| **atom == Atom::Null)).ok_or_else(no_object)?;
        if objects.is_empty() && !members.is_partly_skipped {
            let verdicts = permitted.into_iter().map(|object| self.properties(fields, object));
            return verdicts.reduce(Result::or).unwrap_or_else(|| Err(no_object()));
        }
        objects.into_iter().try_for_each(|object| self.properties(fields, object))?;
        let mut examples = members.examples.iter().filter(|example| example.is_object());
        let refused = examples.find(|example| !self.generated.admits_object(fields, example, true));
        refused.map_or(Ok(()), |example| Err(Difference::example(example)))
    }

    /// Fails with the difference inside a member, or with `None` if a member has nothing to be compared with.
    fn same_compounds(&mut self, left: &Members<'_>, right: &Members<'_>) -> Result<(), Option<Difference<'a>>> {
        match (&left.compounds[..], &right.compounds[..]) {
            ([], []) => return Ok(()),
            (&[generated], &[schema]) => return self.compounds((generated, schema)).map_err(Some),
            _ => {}
        }
        let generated = Candidates::new(self.generated, &left.compounds);
        let required = Candidates::new(self.schema, &right.compounds);
        let mut matched = FxHashSet::default();
        for &(outline, right) in &required.0 {
            matched.insert(self.first_agreeing(generated.likeliest_first(outline).map(|left| (left, right)))?.0);
        }
        let mut unmatched = generated.0.iter().filter(|(_, left)| !matched.contains(left)).peekable();
        if unmatched.peek().is_some() && !right.is_partly_skipped {
            let allowed = Candidates::new(self.schema, &[&right.compounds[..], &right.permitted_compounds].concat());
            for &(outline, left) in unmatched {
                self.first_agreeing(allowed.likeliest_first(outline).map(|right| (left, right)))?;
            }
        }
        Ok(())
    }

    /// Finds the first pair that agrees. If none does, returns the difference in the pair that is most alike.
    fn first_agreeing(&mut self, pairs: impl Iterator<Item = (Id, Id)>) -> Result<(Id, Id), Option<Difference<'a>>> {
        let mut differing = Vec::new();
        for pair in pairs {
            match self.compounds(pair) {
                Ok(()) => return Ok(pair),
                Err(difference) => differing.push((pair, difference)),
            }
        }
        let nearest = differing.into_iter().rev().max_by_key(|(pair, it)| (self.likeness(*pair), it.depth()));
        Err(nearest.map(|(_, difference)| difference))
    }

    /// How many keys two objects share, less those where they allow different literals, as with a discriminator.
    fn likeness(&self, pair: (Id, Id)) -> usize {
        let (Shape::Object(left), Shape::Object(right)) = (&self.generated[pair.0], &self.schema[pair.1]) else {
            return 0;
        };
        let is_alike = |own: &&Property| {
            let Some(other) = right.property(&own.name) else { return false };
            let (own, other) = (self.generated.members(&[own.shape]), self.schema.members(&[other.shape]));
            !matches!((&own.atoms[..], &other.atoms[..]), ([one @ Atom::Text(_)], [two @ Atom::Text(_)]) if one != two)
        };
        left.properties.iter().filter(is_alike).count()
    }

    fn compounds(&mut self, pair: (Id, Id)) -> Verdict<'a> {
        if let Some(verdict) = self.verdicts.get(&pair) {
            return verdict.clone();
        }
        let mark = self.agreeing.len();
        self.agreeing.push(pair);
        self.verdicts.insert(pair, Ok(()));
        let verdict = match (&self.generated[pair.0], &self.schema[pair.1]) {
            (Shape::Array(left), Shape::Array(right)) => self.at(Step::Item, *left, *right),
            (Shape::Object(left), Shape::Object(right)) => self.objects(left, right),
            (Shape::Tuple(left), Shape::Tuple(right)) if same_length(left, right) => self.tuples(left, right),
            _ => Err(Difference::new(Side::Union(vec![pair.0]), Side::Union(vec![pair.1]))),
        };
        if verdict.is_err() {
            for doubtful in self.agreeing.drain(mark..) {
                self.verdicts.remove(&doubtful);
            }
            self.verdicts.insert(pair, verdict.clone());
        }
        verdict
    }

    fn tuples(&mut self, generated: &Tuple, schema: &Tuple) -> Verdict<'a> {
        for (at, (&left, &right)) in generated.items.iter().zip(&schema.items).enumerate() {
            self.at(Step::Position(at), left, right)?;
        }
        generated.rest.zip(schema.rest).map_or(Ok(()), |(left, right)| self.at(Step::Item, left, right))
    }

    pub fn objects(&mut self, generated: &'a Object, schema: &'a Object) -> Verdict<'a> {
        self.properties(generated, schema)?;
        self.other_keys(generated, schema).map_err(|difference| difference.inside(Step::Rest))
    }

    pub fn properties(&mut self, generated: &'a Object, schema: &'a Object) -> Verdict<'a> {
        for (left, right) in paired(&generated.properties, &schema.properties)? {
            self.at(Step::Key(&left.name), left.shape, right.shape)?;
        }
        Ok(())
    }

    fn other_keys(&mut self, generated: &Object, schema: &Object) -> Verdict<'a> {
        const ANY: Side<'_> = Side::Words("any other keys");
        let is_typescript = self.language == Language::TypeScript;
        match (generated.rest, schema.rest) {
            (None, _) if is_typescript && generated.properties.is_empty() => {
                Err(Difference::new(Side::Words("`{}`, which any value but null fits"), Side::Words("an object")))
            }
            (None, None) => Ok(()),
            // TypeScript refuses unknown keys in a literal, which suits a schema that forbids them or is silent.
            (None, Some(rest)) if is_typescript && self.schema.is_never(rest) => Ok(()),
            (None, Some(rest)) if is_typescript => {
                Err(Difference::new(Side::Words("no other keys"), Side::Union(vec![rest])))
            }
            (None, Some(rest)) if self.schema.members(&[rest]).allows(&Atom::Unknown) => Ok(()),
            (None, Some(rest)) => Err(Difference::new(ANY, Side::Union(vec![rest]))),
            (Some(rest), None) if self.generated.members(&[rest]).atoms == [&Atom::Unknown] => Ok(()),
            (Some(rest), None) => Err(Difference::new(Side::Union(vec![rest]), ANY)),
            (Some(left), Some(right)) if !is_typescript => self.unions(&[left], &[right]),
            // An index signature must also admit the types of the named properties.
            (Some(left), Some(right)) => self.unions(&[left], &[right]).or_else(|difference| {
                let members = self.schema.members(&[right]);
                if members.is_empty() && members.is_exact() {
                    return Err(difference);
                }
                let kept = schema.properties.iter().filter(|each| generated.property(&each.name).is_some());
                self.unions(&[left], &kept.map(|each| each.shape).chain([right]).collect::<Vec<_>>())
            }),
        }
    }

    fn at(&mut self, step: Step<'a>, generated: Id, schema: Id) -> Verdict<'a> {
        self.unions(&[generated], &[schema]).map_err(|difference| difference.inside(step))
    }
}

/// A union's compound members, sorted by hash, so that matching two long unions does not take quadratic time.
struct Candidates(Vec<(u64, Id)>);

impl Candidates {
    fn new(shapes: &Shapes, compounds: &[Id]) -> Self {
        let mut outlined: Vec<_> = compounds.iter().map(|&id| (shapes.outline(id), id)).collect();
        outlined.sort_unstable();
        Self(outlined)
    }

    fn likeliest_first(&self, outline: u64) -> impl Iterator<Item = Id> {
        let (before, from) = self.0.split_at(self.0.partition_point(|(each, _)| *each < outline));
        from.iter().chain(before).map(|(_, id)| *id)
    }
}

fn same_length(a: &Tuple, b: &Tuple) -> bool {
    (a.items.len(), a.required, a.rest.is_some()) == (b.items.len(), b.required, b.rest.is_some())
}

/// Pairs two sorted lists of properties. Fails at the first that is missing from one, or that only one requires.
fn paired<'a>(
    generated: &'a [Property],
    schema: &'a [Property],
) -> Result<Vec<(&'a Property, &'a Property)>, Difference<'a>> {
    let mut pairs = Vec::with_capacity(generated.len());
    let mut lists = [generated.iter().peekable(), schema.iter().peekable()];
    while let Some(name) = lists.iter_mut().filter_map(|list| list.peek().copied()).map(|it| &it.name).min() {
        match lists.each_mut().map(|list| list.next_if(|property| property.name == name)) {
            [Some(left), Some(right)]
                if left.required == right.required || (left.required && right.may_be_required) =>
            {
                pairs.push((left, right));
            }
            [None, Some(right)] if right.may_be_absent => {}
            sides => {
                let [generated, schema] = sides.map(|property| match property {
                    Some(property) if property.required => Side::Words("a required key"),
                    Some(_) => Side::Words("an optional key"),
                    None => Side::Words("no such key"),
                });
                return Err(Difference::new(generated, schema).inside(Step::Key(name)));
            }
        }
    }
    Ok(pairs)
}

/// Fails if either side has an atom that the other lacks. It is named if the unions are too long to spot it in.
fn same_atoms<'a>(generated: &Members<'a>, schema: &Members<'a>) -> Result<(), Option<Difference<'a>>> {
    const READABLE: usize = 8;
    let extra = generated.atoms.iter().find(|atom| !schema.allows(atom));
    let missing = || schema.atoms.iter().find(|atom| matches!(atom, Atom::Other(_)) || !generated.covers(atom));
    let difference = match extra {
        Some(atom) => Difference::new(Side::Has(atom), Side::Lacks(atom)),
        None if let Some(atom) = missing() => Difference::new(Side::Lacks(atom), Side::Has(atom)),
        None => return Ok(()),
    };
    Err((generated.atoms.len().min(schema.atoms.len()) > READABLE).then_some(difference))
}
