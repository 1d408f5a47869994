//! Word vectors, by which texts that share no word can still be near. See `words/README.md`.

use std::sync::LazyLock;

const DIMENSIONS: usize = 96;

/// The length of every [`Direction`]: as much as keeps its largest part within a byte.
const LENGTH: f32 = 200.0;

/// In order, and one for each row of [`VECTORS`].
static VOCABULARY: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("words/vocabulary.txt").lines().collect());
static VECTORS: &[u8] = include_bytes!("words/vectors.bin");

/// A word's vector. The longer it is, the more the word says.
#[derive(Clone, Copy)]
pub struct Vector(&'static [u8; DIMENSIONS]);

/// The meaning of some words together.
pub struct Sum([f32; DIMENSIONS]);

/// A meaning, ready to be compared.
pub struct Direction([i8; DIMENSIONS]);

impl Vector {
    pub fn of(word: &str) -> Option<Self> {
        VOCABULARY.binary_search(&word).ok().map(|row| Self(&VECTORS.as_chunks().0[row]))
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
    /// The cosine: 1 for the same meaning, about 0 for unrelated ones.
    pub fn nearness(&self, other: &Self) -> f32 {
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
        assert!(physician.nearness(&doctor) > 0.6 && physician.nearness(&invoice) < 0.35);
    }
}
