//! Word vectors, which let texts match by meaning even if they share no word. See `words/README.md`.

use std::sync::LazyLock;

const DIMENSIONS: usize = 96;

/// The length that every [`Direction`] is scaled to, chosen so that its largest component fits in a byte.
const LENGTH: f32 = 200.0;

/// The known words, sorted. Each has the row of [`VECTORS`] with the same index.
static VOCABULARY: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("words/vocabulary.txt").lines().collect());
static VECTORS: &[u8] = include_bytes!("words/vectors.bin");

/// A word's vector. More informative words have longer vectors.
#[derive(Clone, Copy)]
pub struct Vector(&'static [u8; DIMENSIONS]);

/// The weighted sum of some words' vectors.
pub struct Sum([f32; DIMENSIONS]);

/// A vector scaled to a fixed length, ready to be compared.
pub struct Direction([i8; DIMENSIONS]);

impl Vector {
    pub fn of(word: &str) -> Option<Self> {
        let row = |word: &str| VOCABULARY.binary_search(&word).ok();
        // The vocabulary has only the commoner forms of a verb, so `cycled` falls back to `cycle`.
        let base = || ["ed", "ing"].iter().find_map(|ending| word.strip_suffix(ending));
        let row = row(word).or_else(|| base().and_then(|base| row(&format!("{base}e")).or_else(|| row(base))));
        row.map(|row| Self(&VECTORS.as_chunks().0[row]))
    }

    pub fn direction(self) -> Direction {
        let mut sum = Sum::default();
        sum.add(self, 1.0);
        sum.direction()
    }
}

impl Default for Sum {
    fn default() -> Self {
        Self([0.0; DIMENSIONS])
    }
}

impl Sum {
    pub fn add(&mut self, vector: Vector, weight: f32) {
        for (total, part) in self.0.iter_mut().zip(vector.0) {
            *total += weight * f32::from(part.cast_signed());
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "a part that is too large saturates")]
    pub fn direction(&self) -> Direction {
        let scale = LENGTH / self.0.iter().map(|part| part * part).sum::<f32>().sqrt().max(1.0);
        Direction(self.0.map(|part| (part * scale).round() as i8))
    }
}

impl Direction {
    /// Cosine similarity: 1 for the same meaning, and about 0 for unrelated ones.
    pub fn similarity(&self, other: &Self) -> f32 {
        let dot: i32 = self.0.iter().zip(&other.0).map(|(&one, &other)| i32::from(one) * i32::from(other)).sum();
        dot as f32 / (LENGTH * LENGTH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_files_agree() {
        assert_eq!(VECTORS.len(), VOCABULARY.len() * DIMENSIONS);
        assert!(VOCABULARY.is_sorted());
        let [physician, doctor, invoice] =
            ["physician", "doctor", "invoice"].map(|word| Vector::of(word).unwrap().direction());
        assert!(physician.similarity(&doctor) > 0.6 && physician.similarity(&invoice) < 0.35);
    }
}
