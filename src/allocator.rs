//! The binaries' allocator: mimalloc, but for blocks of middling size.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ops::RangeInclusive;

use mimalloc::MiMalloc;

/// mimalloc sets much room aside for each of these sizes, and its huge pages make all of that resident. Every list
/// that grows passes through them, and leaves them nearly empty.
const MIDDLING: RangeInclusive<usize> = (10 << 10) + 1..=512 << 10;

pub struct Allocator;

/// Does the same with either allocator, without a call through a pointer.
macro_rules! by_size {
    ($size:expr, $method:ident($($argument:expr),*)) => {
        if MIDDLING.contains(&$size) { System.$method($($argument),*) } else { MiMalloc.$method($($argument),*) }
    };
}

// SAFETY: a block's size alone says whose it is, and `realloc` moves a block whose new size says otherwise.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { by_size!(layout.size(), alloc(layout)) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { by_size!(layout.size(), alloc_zeroed(layout)) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { by_size!(layout.size(), dealloc(block, layout)) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            if MIDDLING.contains(&layout.size()) == MIDDLING.contains(&size) {
                return by_size!(size, realloc(block, layout, size));
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_keeps_its_bytes_as_it_passes_between_the_allocators() {
        let layout = |size| Layout::from_size_align(size, 16).unwrap();
        let (first, last) = MIDDLING.into_inner();
        let sizes = [8, first - 1, first, last, last + 1, last, first - 1, last + 1, 8];
        // SAFETY: each call is given the block's present size.
        unsafe {
            let mut block = Allocator.alloc_zeroed(layout(8));
            block.write(7);
            for pair in sizes.windows(2) {
                block = Allocator.realloc(block, layout(pair[0]), pair[1]);
                assert_eq!(std::slice::from_raw_parts(block, 8), [7, 0, 0, 0, 0, 0, 0, 0]);
            }
            Allocator.dealloc(block, layout(8));
        }
    }
}
