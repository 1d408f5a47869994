//! One limit for a realm's heap and its typed arrays, which V8 keeps outside the heap.

use std::alloc::{self, Layout};
use std::ffi::{c_char, c_void};
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use deno_core::v8;

use super::stop::{self, Interrupter};
use crate::base::sync::lock;
use crate::js::Error;

/// What a full heap may still grow by, so that its code can reach a place where its stack can be read.
const GRACE_BYTES: usize = 16 << 20;
/// Enough for any kind of typed array.
const ALIGNMENT: usize = 16;

/// A process has one realm at a time.
static USAGE: Usage = Usage {
    limit: AtomicUsize::new(0),
    heap: AtomicUsize::new(0),
    buffers: AtomicUsize::new(0),
    realm: Mutex::new(None),
};

static ALLOCATOR: v8::RustAllocatorVtable<Usage> =
    v8::RustAllocatorVtable { allocate, allocate_uninitialized: allocate, free, drop: keep };

struct Usage {
    limit: AtomicUsize,
    /// As of the last full collection.
    heap: AtomicUsize,
    buffers: AtomicUsize,
    realm: Mutex<Option<Interrupter>>,
}

impl Usage {
    fn has_room_for(&self, bytes: usize) -> bool {
        bytes.saturating_add(self.heap.load(Relaxed) + self.buffers.load(Relaxed)) <= self.limit.load(Relaxed)
    }

    fn stop_realm(&self) {
        if let Some(realm) = &*lock(&self.realm) {
            realm.stop(Error::OutOfMemory);
        }
    }
}

pub fn limited_isolate(params: v8::CreateParams, limit: usize) -> v8::OwnedIsolate {
    USAGE.limit.store(limit, Relaxed);
    USAGE.heap.store(0, Relaxed);
    // SAFETY: the table's functions take this handle, which lives for ever.
    let allocator = unsafe { v8::new_rust_allocator(&raw const USAGE, &ALLOCATOR) };
    let mut isolate = v8::Isolate::new(params.array_buffer_allocator(allocator));
    *lock(&USAGE.realm) = Some(Interrupter(isolate.thread_safe_handle()));
    isolate.add_gc_epilogue_callback(collected, null_mut(), v8::GCType::kGCTypeMarkSweepCompact);
    isolate.add_near_heap_limit_callback(heap_is_full, null_mut());
    isolate.set_oom_error_handler(allocation_failed);
    isolate
}

pub fn buffer_bytes() -> usize {
    USAGE.buffers.load(Relaxed)
}

/// When this refuses, V8 collects garbage, asks again, and then throws a `RangeError`.
extern "C" fn allocate(usage: &Usage, bytes: usize) -> *mut c_void {
    let Some(layout) = layout(bytes).filter(|_| usage.has_room_for(bytes)) else { return null_mut() };
    // SAFETY: the layout is not empty.
    let data = unsafe { alloc::alloc_zeroed(layout) };
    usage.buffers.fetch_add(if data.is_null() { 0 } else { bytes }, Relaxed);
    data.cast()
}

unsafe extern "C" fn free(usage: &Usage, data: *mut c_void, bytes: usize) {
    if let Some(layout) = layout(bytes).filter(|_| !data.is_null()) {
        usage.buffers.fetch_sub(bytes, Relaxed);
        // SAFETY: V8 gives back what `allocate` gave it, with the same size.
        unsafe { alloc::dealloc(data.cast(), layout) };
    }
}

extern "C" fn keep(_: *const Usage) {}

fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes.max(1), ALIGNMENT).ok()
}

extern "C" fn collected(mut isolate: v8::UnsafeRawIsolatePtr, _: v8::GCType, _: v8::GCCallbackFlags, _: *mut c_void) {
    // SAFETY: V8 calls this on the isolate's thread.
    let isolate = unsafe { v8::Isolate::ref_from_raw_isolate_ptr_mut(&mut isolate) };
    USAGE.heap.store(isolate.get_heap_statistics().used_heap_size(), Relaxed);
    if !USAGE.has_room_for(0) {
        USAGE.stop_realm();
    }
}

extern "C" fn heap_is_full(_: *mut c_void, _current: usize, initial: usize) -> usize {
    USAGE.stop_realm();
    initial + GRACE_BYTES
}

extern "C" fn allocation_failed(_: *const c_char, _: &v8::OomDetails) {
    stop::now(&Error::OutOfMemory, "")
}
