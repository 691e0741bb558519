//! The search for a run that clears the draft.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::draft::Draft;
use crate::browser::clock;
use crate::games::snake::solver::Solver;
use crate::games::snake::twists::TwistedDeal;
use crate::records::Tape;
use crate::records::levels::{MadeLevel, OwnRun};
use crate::ui::context::{Storage, use_storage};

const PATIENCE_MS: f64 = 5_000.0;
/// The solver gives the page its turn after so long, or after so much work if that comes first.
const SLICE_MS: f64 = 8.0;
const MOST_WORK: usize = 200;

#[derive(Clone, PartialEq, Eq)]
pub enum Proof {
    Invalid,
    Working,
    Unproven,
    Found { run: Tape, is_own: bool },
}

/// It is never that of an earlier draft.
pub fn of(draft: Draft) -> Memo<Proof> {
    let (storage, searched) = (use_storage(), RwSignal::new(None::<(TwistedDeal, Proof)>));
    let searches = StoredValue::new(0_u32);
    Effect::new(move || {
        *searches.write_value() += 1;
        let (Ok(deal), own) = (draft.checked.get(), searches.get_value()) else { return };
        spawn_local(async move {
            let proof = match own_run(storage, &deal) {
                Some(run) => Some(Proof::Found { run, is_own: true }),
                None => search(&deal, || searches.try_get_value() == Some(own)).await,
            };
            proof.map(|proof| searched.try_set(Some((deal, proof))));
        });
    });
    Memo::new(move |_| match (&*draft.checked.read(), &*searched.read()) {
        (Err(_), _) => Proof::Invalid,
        (Ok(deal), Some((of, proof))) if deal == of => proof.clone(),
        _ => Proof::Working,
    })
}

fn own_run(storage: Storage, deal: &TwistedDeal) -> Option<Tape> {
    let OwnRun(tape) = storage.store().get("")?;
    let checked = MadeLevel { name: "?".into(), tape }.check().ok()?;
    (checked.cleared_in.is_some() && checked.sketch.check().as_ref() == Ok(deal))
        .then_some(checked.level.tape)
}

/// Gives nothing once it is no longer wanted.
async fn search(deal: &TwistedDeal, is_wanted: impl Fn() -> bool) -> Option<Proof> {
    let (mut solver, began) = (Solver::new(deal.clone()), clock::precise_now());
    while clock::precise_now() - began < PATIENCE_MS {
        clock::breathe().await;
        if !is_wanted() {
            return None;
        }
        let ends = clock::precise_now() + SLICE_MS;
        let mut slice = (0..MOST_WORK).take_while(|_| clock::precise_now() < ends);
        if let Some(run) = slice.find_map(|_| solver.work().map(Tape::of)) {
            return Some(Proof::Found { run, is_own: false });
        }
    }
    Some(Proof::Unproven)
}
