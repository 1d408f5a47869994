//! Which worker a pool gives to whom. The workers are real processes that say they are ready, and then echo.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use tokio::process::Command;

use crate::sandbox::pool::{Owner, Pool, Taken};
use crate::sandbox::process::Worker;

/// Also gives the number of workers that it has started.
fn pool() -> (Arc<Pool>, Arc<AtomicUsize>) {
    let started = Arc::new(AtomicUsize::new(0));
    let count = Arc::clone(&started);
    let launch = move || {
        count.fetch_add(1, SeqCst);
        Worker::spawn(Command::new("sh").args(["-c", r#"printf '\0\0\0\11{"id":0}\0'; exec cat"#]))
    };
    (Pool::start(Box::new(launch)).unwrap(), started)
}

fn owner(name: &str, view: u64) -> Owner {
    Owner { subject: Some(name.into()), view }
}

/// Leaves `mark` in a worker, and gives the mark that its last user left, or `mark` if it had none.
async fn swap_mark(worker: &mut Taken, mark: &str) -> String {
    worker.send(&mark, &[]).await.unwrap();
    let (found, _) = worker.receive().await.unwrap();
    worker.send(&mark, &[]).await.unwrap();
    found
}

#[tokio::test]
async fn a_worker_is_reused_only_for_the_same_caller_and_view() {
    let (pool, started) = pool();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let (name, view) = (["ann", "bob", "cat"][random.usize(..3)], random.u64(..2));
        let mut worker = pool.take(owner(name, view)).await.unwrap();
        let mark = format!("{name} {view}");
        assert_eq!(swap_mark(&mut worker, &mark).await, mark);
        pool.put_back(worker);
    }
    assert_eq!(started.load(SeqCst), 6);
}

#[tokio::test]
async fn the_longest_idle_workers_make_way_for_new_callers() {
    let (pool, started) = pool();
    let serve = async |caller: usize| pool.put_back(pool.take(owner(&caller.to_string(), 0)).await.unwrap());
    for caller in 0..65 {
        serve(caller).await;
    }
    serve(64).await;
    assert_eq!(started.load(SeqCst), 65);
    serve(0).await;
    assert_eq!(started.load(SeqCst), 66);
}

#[tokio::test]
async fn the_replacement_of_one_callers_worker_may_serve_another() {
    let (pool, started) = pool();
    let mut worker = pool.take(owner("ann", 0)).await.unwrap();
    swap_mark(&mut worker, "ann").await;
    pool.replace(worker);
    assert_eq!(swap_mark(&mut pool.take(owner("bob", 0)).await.unwrap(), "bob").await, "bob");
    assert_eq!(started.load(SeqCst), 2);
}
