//! Whether a declared type and a schema describe the same values.

use rustc_hash::{FxHashMap, FxHashSet};

use super::shape::{Atom, Id, Object, Property, Shape, Shapes, Tuple};

/// The first place where the declared type and the schema differ.
#[derive(Debug, Clone)]
pub struct Difference<'a> {
    /// The path to the difference, innermost step first.
    steps: Vec<Step<'a>>,
    sides: [Side<'a>; 2],
}

#[derive(Debug, Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Position(usize),
    Item,
    Rest,
}

#[derive(Debug, Clone)]
enum Side<'a> {
    Union(Vec<Id>),
    Words(&'static str),
    Has(&'a Atom),
    Lacks(&'a Atom),
}

type Verdict<'a> = Result<(), Difference<'a>>;

pub struct Comparison<'a> {
    declared: &'a Shapes,
    schema: &'a Shapes,
    /// The results for pairs of compound types. A pair still being compared counts as agreeing, so that cycles end.
    verdicts: FxHashMap<(Id, Id), Verdict<'a>>,
    /// The pairs that agreed, in order. When a pair turns out to differ, later ones that assumed it agreed are
    /// discarded.
    agreeing: Vec<(Id, Id)>,
    /// How many pairs of types have been compared.
    pub count: usize,
}

impl<'a> Comparison<'a> {
    pub fn new(declared: &'a Shapes, schema: &'a Shapes) -> Self {
        Self { declared, schema, verdicts: FxHashMap::default(), agreeing: Vec::new(), count: 0 }
    }

    /// Where a difference is, as in `pet.tags[]`, and what each side has there.
    pub fn describe(&self, difference: &Difference<'_>) -> (String, [String; 2]) {
        let step = |step: &Step<'_>| match step {
            Step::Key(name) => format!(".{name}"),
            Step::Position(at) => format!("[{at}]"),
            Step::Item => "[]".to_owned(),
            Step::Rest => "[key]".to_owned(),
        };
        let side = |side: &Side<'_>, shapes: &Shapes| match side {
            Side::Union(ids) => shapes.show(ids),
            Side::Words(words) => (*words).to_owned(),
            Side::Has(atom) => format!("allows {atom}"),
            Side::Lacks(atom) => format!("does not allow {atom}"),
        };
        let [declared, schema] = &difference.sides;
        let place = difference.steps.iter().rev().map(step).collect();
        (place, [side(declared, self.declared), side(schema, self.schema)])
    }

    /// Two unions agree when each member of either agrees with a member of the other.
    fn unions(&mut self, declared: &[Id], schema: &[Id]) -> Verdict<'a> {
        self.count += 1;
        let (left, right) = (self.declared.members(declared), self.schema.members(schema));
        let whole = || Difference::new(Side::Union(declared.to_vec()), Side::Union(schema.to_vec()));
        if right.atoms.contains(&&Atom::Skipped) {
            return Ok(());
        }
        if left.atoms != right.atoms || left.atoms.iter().any(|atom| matches!(atom, Atom::Other(_))) {
            return Err(lone_atom(&left.atoms, &right.atoms).unwrap_or_else(whole));
        }
        if left.compounds.is_empty() != right.compounds.is_empty() {
            return Err(whole());
        }
        if let ([declared], [schema]) = (&left.compounds[..], &right.compounds[..]) {
            return self.compounds((*declared, *schema));
        }
        let (declared, schema) =
            (Candidates::new(self.declared, left.compounds), Candidates::new(self.schema, right.compounds));
        let mut matched = FxHashSet::default();
        for &(outline, left) in &declared.0 {
            matched.insert(self.first_agreeing(schema.likeliest_first(outline).map(|right| (left, right)))?.1);
        }
        for &(outline, right) in schema.0.iter().filter(|(_, right)| !matched.contains(right)) {
            self.first_agreeing(declared.likeliest_first(outline).map(|left| (left, right)))?;
        }
        Ok(())
    }

    /// Finds the first pair that agrees. If none does, returns the deepest difference, which is the likeliest cause.
    fn first_agreeing(&mut self, pairs: impl Iterator<Item = (Id, Id)>) -> Result<(Id, Id), Difference<'a>> {
        let mut deepest: Option<Difference<'a>> = None;
        for pair in pairs {
            match self.compounds(pair) {
                Ok(()) => return Ok(pair),
                Err(next) if deepest.as_ref().is_none_or(|best| next.steps.len() > best.steps.len()) => {
                    deepest = Some(next);
                }
                Err(_) => {}
            }
        }
        Err(deepest.expect("both unions have a compound"))
    }

    fn compounds(&mut self, pair: (Id, Id)) -> Verdict<'a> {
        if let Some(verdict) = self.verdicts.get(&pair) {
            return verdict.clone();
        }
        let mark = self.agreeing.len();
        self.agreeing.push(pair);
        self.verdicts.insert(pair, Ok(()));
        let verdict = match (&self.declared[pair.0], &self.schema[pair.1]) {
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

    fn tuples(&mut self, declared: &Tuple, schema: &Tuple) -> Verdict<'a> {
        for (at, (&left, &right)) in declared.items.iter().zip(&schema.items).enumerate() {
            self.at(Step::Position(at), left, right)?;
        }
        declared.rest.zip(schema.rest).map_or(Ok(()), |(left, right)| self.at(Step::Item, left, right))
    }

    pub fn objects(&mut self, declared: &'a Object, schema: &'a Object) -> Verdict<'a> {
        same_keys(&declared.properties, &schema.properties)?;
        for (left, right) in declared.properties.iter().zip(&schema.properties) {
            self.at(Step::Key(&left.name), left.shape, right.shape)?;
        }
        self.other_keys(declared, schema).map_err(|difference| difference.inside(Step::Rest))
    }

    fn other_keys(&mut self, declared: &Object, schema: &Object) -> Verdict<'a> {
        const NONE: Side<'_> = Side::Words("no other keys");
        match (declared.rest, schema.rest) {
            (None, _) if declared.properties.is_empty() => {
                Err(Difference::new(Side::Words("`{}`, which any value but null fits"), Side::Words("an object")))
            }
            // TypeScript refuses unknown keys in a literal, which suits a schema that forbids them or is silent.
            (None, rest) => match rest.filter(|&rest| !self.schema.is_never(rest)) {
                Some(rest) => Err(Difference::new(NONE, Side::Union(vec![rest]))),
                None => Ok(()),
            },
            (Some(rest), None) if self.declared.members(&[rest]).atoms == [&Atom::Unknown] => Ok(()),
            (Some(rest), None) => Err(Difference::new(Side::Union(vec![rest]), Side::Words("unknown"))),
            (Some(left), Some(right)) if self.schema.is_never(right) => self.unions(&[left], &[right]),
            // An index signature must also admit the types of the named properties.
            (Some(left), Some(right)) => self.unions(&[left], &[right]).or_else(|_| {
                let widened: Vec<_> = schema.properties.iter().map(|each| each.shape).chain([right]).collect();
                self.unions(&[left], &widened)
            }),
        }
    }

    fn at(&mut self, step: Step<'a>, declared: Id, schema: Id) -> Verdict<'a> {
        self.unions(&[declared], &[schema]).map_err(|difference| difference.inside(step))
    }
}

/// A union's compound members, sorted by hash, so that matching two long unions does not take quadratic time.
struct Candidates(Vec<(u64, Id)>);

impl Candidates {
    fn new(shapes: &Shapes, compounds: Vec<Id>) -> Self {
        let mut outlined: Vec<_> = compounds.into_iter().map(|id| (shapes.outline(id), id)).collect();
        outlined.sort_unstable();
        Self(outlined)
    }

    fn likeliest_first(&self, outline: u64) -> impl Iterator<Item = Id> {
        let (before, from) = self.0.split_at(self.0.partition_point(|(each, _)| *each < outline));
        from.iter().chain(before).map(|(_, id)| *id)
    }
}

impl<'a> Difference<'a> {
    fn new(declared: Side<'a>, schema: Side<'a>) -> Self {
        Self { steps: Vec::new(), sides: [declared, schema] }
    }

    fn inside(mut self, step: Step<'a>) -> Self {
        self.steps.push(step);
        self
    }
}

fn same_length(a: &Tuple, b: &Tuple) -> bool {
    (a.items.len(), a.required, a.rest.is_some()) == (b.items.len(), b.required, b.rest.is_some())
}

fn same_keys<'a>(declared: &'a [Property], schema: &'a [Property]) -> Verdict<'a> {
    let outline = |property: &'a Property| (&property.name, property.required);
    let same = declared.iter().zip(schema).take_while(|(left, right)| outline(left) == outline(right)).count();
    let next = [declared.get(same), schema.get(same)];
    let Some(name) = next.iter().flatten().map(|property| &property.name).min() else { return Ok(()) };
    let [declared, schema] = next.map(|property| match property.filter(|property| &property.name == name) {
        Some(property) if property.required => Side::Words("a required key"),
        Some(_) => Side::Words("an optional key"),
        None => Side::Words("no such key"),
    });
    Err(Difference::new(declared, schema).inside(Step::Key(name)))
}

/// Names a member that only one side has, for unions too long for a reader to spot it.
fn lone_atom<'a>(declared: &[&'a Atom], schema: &[&'a Atom]) -> Option<Difference<'a>> {
    const READABLE: usize = 8;
    if declared.len().min(schema.len()) <= READABLE {
        return None;
    }
    let only =
        |here: &[&'a Atom], there: &[&Atom]| here.iter().copied().find(|atom| there.binary_search(atom).is_err());
    only(declared, schema)
        .map(|atom| Difference::new(Side::Has(atom), Side::Lacks(atom)))
        .or_else(|| only(schema, declared).map(|atom| Difference::new(Side::Lacks(atom), Side::Has(atom))))
}
