//! One shared value for each key, which lives for as long as anything uses it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use crate::base::sync::lock;

pub struct Registry<K, T>(Mutex<HashMap<K, Weak<T>>>);

impl<K, T> Default for Registry<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, T> Registry<K, T> {
    /// The value that is in use under `key`, or else a new one.
    pub fn get(&self, key: K, make: impl FnOnce() -> T) -> Arc<T> {
        let mut values = lock(&self.0);
        values.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let value = Arc::new(make());
            values.retain(|_, value| value.strong_count() > 0);
            values.insert(key, Arc::downgrade(&value));
            value
        })
    }
}
