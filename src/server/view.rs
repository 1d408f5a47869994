//! What a caller gets of the sources: the tools and the files. Callers whose grants give the same share one view.

use std::sync::{Arc, Mutex};

use quick_cache::sync::Cache;

use super::classic::Classic;
use super::code::Code;
use super::files::Site;
use super::{Mode, Options};
use crate::base::error::Result;
use crate::base::files::Files;
use crate::base::sync::lock;
use crate::gateway::{Gateway, Identity, Sources};

/// A view holds a copy of its part of the API. Past this many, one that is seldom used is made again when needed.
const MAX_VIEWS: usize = 64;

pub struct View {
    pub gateway: Gateway,
    pub classic: Classic,
    pub site: Site,
    code: Mutex<Option<Arc<Code>>>,
    options: Arc<Options>,
    /// The view that this one is a part of.
    whole: Option<Arc<Self>>,
}

pub struct Views {
    sources: Sources,
    released: Option<Arc<Files>>,
    /// For each grant, the first that gives the same.
    equals: Vec<usize>,
    latest: Mutex<Arc<Family>>,
}

/// The views of one state of the sources.
struct Family {
    whole: Arc<View>,
    by_grants: Cache<Vec<usize>, Arc<View>>,
}

impl View {
    fn new(
        gateway: Gateway,
        released: Option<Arc<Files>>,
        options: &Arc<Options>,
        whole: Option<Arc<Self>>,
    ) -> Arc<Self> {
        let (classic, site) = (Classic::new(&gateway, options), Site::new(&gateway, released));
        Arc::new(Self { gateway, classic, site, code: Mutex::default(), options: Arc::clone(options), whole })
    }

    /// Code Mode, which starts on first use.
    pub fn code(&self) -> Result<Arc<Code>> {
        self.code_beside(self.whole.as_deref())
    }

    /// All views' scripts count against the same limits, so each sandbox starts beside an `other`.
    fn code_beside(&self, other: Option<&Self>) -> Result<Arc<Code>> {
        let mut code = lock(&self.code);
        if let Some(code) = &*code {
            return Ok(Arc::clone(code));
        }
        let other = other.map(Self::code).transpose()?;
        Ok(Arc::clone(code.insert(Arc::new(Code::start(&self.gateway, &self.options, other.as_deref())?))))
    }

    /// Whether a client that has no elicitation may approve writes with the tool `confirm`.
    pub fn offers_confirm(&self) -> bool {
        self.gateway.catalog().asks() && !self.options.approval.requires_elicitation
    }
}

impl Family {
    fn new(
        gateway: Gateway,
        released: Option<Arc<Files>>,
        options: &Arc<Options>,
        old: Option<&View>,
    ) -> Result<Arc<Self>> {
        let whole = View::new(gateway, released, options, None);
        if options.mode != Mode::Classic {
            whole.code_beside(old)?;
        }
        Ok(Arc::new(Self { whole, by_grants: Cache::new(MAX_VIEWS) }))
    }
}

impl Views {
    pub fn new(sources: &Sources, released: Option<Files>, options: &Arc<Options>, old: Option<&Self>) -> Result<Self> {
        let (released, old) = (released.map(Arc::new), old.map(Self::latest));
        let family = Family::new(sources.gateway(), released.clone(), options, old.as_ref().map(|old| &*old.whole))?;
        let permissions = || options.grants.iter().map(|grant| &grant.permission);
        let equals = permissions().filter_map(|one| permissions().position(|other| one == other)).collect();
        Ok(Self { sources: sources.clone(), released, equals, latest: Mutex::new(family) })
    }

    pub fn of(&self, identity: &Identity) -> Arc<View> {
        let family = self.latest();
        let View { gateway, options, .. } = &*family.whole;
        if options.grants.is_empty() {
            return Arc::clone(&family.whole);
        }
        let given = options.grants.iter().zip(&self.equals).filter(|(grant, _)| grant.is_for(&identity.claims));
        let mut grants: Vec<_> = given.map(|(_, &first)| first).collect();
        grants.sort_unstable();
        grants.dedup();
        let make = || {
            let permissions: Vec<_> = grants.iter().map(|&at| &options.grants[at].permission).collect();
            Ok(View::new(gateway.narrowed(&permissions), None, options, Some(Arc::clone(&family.whole))))
        };
        // Copying a large API takes a while, in which this thread's other tasks must go on.
        family.by_grants.get(&grants).unwrap_or_else(|| {
            let Ok::<_, std::convert::Infallible>(view) =
                tokio::task::block_in_place(|| family.by_grants.get_or_insert_with(&grants, make));
            view
        })
    }

    fn latest(&self) -> Arc<Family> {
        let mut latest = lock(&self.latest);
        let (gateway, old) = (self.sources.gateway(), &latest.whole);
        if !gateway.is(&old.gateway) {
            match Family::new(gateway, self.released.clone(), &old.options, Some(old)) {
                Ok(family) => *latest = family,
                Err(error) => tracing::warn!("the sources' latest change is not served yet: {error}"),
            }
        }
        Arc::clone(&latest)
    }
}
