//! Things that arrive over the network, word data and code alike, and the wait for them.

use std::any::Any;
use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess::records::Address;
use recess::words::{Pack, PackError};

use super::parts::{button, home_button, notice, plain_page, refocus};
use super::reactive::{action, renewed};
use crate::browser::fetch::{self, FetchError};

pub type Parcel = &'static (dyn Any + Sync);
pub type Fetching<T> = Pin<Box<dyn Future<Output = Result<T, FetchError>>>>;
type Fetch = Arc<dyn Fn() -> Fetching<Parcel> + Send + Sync>;

#[derive(Clone, Copy)]
enum Progress {
    NotAsked,
    Loading,
    Ended(Result<Parcel, FetchError>),
}

/// The part of a [`Loader`] that is the same for every type, and so is compiled once.
#[derive(Clone, Copy)]
struct Errand(RwSignal<(Progress, Fetch)>);

impl Errand {
    fn for_pack(name: String, unpack: fn(&str) -> Result<Parcel, PackError>) -> Self {
        Self::new(Arc::new(move || Box::pin(fetch::pack(name.clone(), unpack))))
    }

    fn for_one_of(fetch: fn() -> Fetching<&'static [Parcel]>, place: usize) -> Self {
        Self::new(Arc::new(move || Box::pin(async move { Ok(fetch().await?[place]) })))
    }

    fn new(fetch: Fetch) -> Self {
        Self(RwSignal::new((Progress::NotAsked, fetch)))
    }

    fn start(self, even_after_failure: bool) {
        let (progress, fetch) = self.0.get_untracked();
        let has_failed = matches!(progress, Progress::Ended(Err(_)));
        if matches!(progress, Progress::NotAsked) || has_failed && even_after_failure {
            self.0.write().0 = Progress::Loading;
            spawn_local(async move {
                let result = fetch().await;
                // The screen that asked may be gone by now.
                if let Some(mut state) = self.0.try_write() {
                    state.0 = Progress::Ended(result);
                }
            });
        }
    }

    fn result(self) -> Option<Result<Parcel, FetchError>> {
        match self.0.read().0 {
            Progress::Ended(result) => Some(result),
            Progress::NotAsked | Progress::Loading => None,
        }
    }

    fn gate(
        self,
        wrap: Box<dyn Fn(AnyView) -> AnyView + Send>,
        build: Box<dyn Fn(Parcel) -> AnyView + Send>,
    ) -> AnyView {
        self.start(true);
        renewed(move || {
            refocus();
            match self.result() {
                Some(Ok(parcel)) => untrack(|| build(parcel)),
                None => wrap(view! { <p class="loading" role="status">"Loading…"</p> }.into_any()),
                Some(Err(error)) => {
                    let message = format!(
                        "Part of Recess could not be loaded: {error}. Check your connection."
                    );
                    let retry = button("Try again", "primary", action(move || self.start(true)));
                    let card = view! {
                        <div class="card">
                            {notice(message)}
                            <div class="buttons">{retry} {home_button()}</div>
                        </div>
                    };
                    wrap(card.into_any())
                }
            }
        })
    }
}

/// Fetches a `T` when first asked, and keeps it.
pub struct Loader<T>(Errand, PhantomData<fn() -> T>);

impl<T> Clone for Loader<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Loader<T> {}

impl<T: Any + Sync> Loader<T> {
    /// The loader for one of several things that arrive together.
    pub fn for_one_of(fetch: fn() -> Fetching<&'static [Parcel]>, place: usize) -> Self {
        Self(Errand::for_one_of(fetch, place), PhantomData)
    }

    /// The loader for a pack of word data.
    pub fn for_pack(name: &str) -> Self
    where
        T: Pack,
    {
        // Leaked on purpose: it is wanted until the page closes, and is then simply `Copy`.
        Self(
            Errand::for_pack(name.into(), |text| Ok(Box::leak(Box::new(T::unpack(text)?)))),
            PhantomData,
        )
    }

    /// Starts fetching, unless it is here or on its way.
    pub fn request(self) {
        self.0.start(true);
    }

    /// Starts fetching ahead of need. After a failure, only a real need asks again.
    pub fn prefetch(self) {
        self.0.start(false);
    }

    /// How the fetch ended, once it has.
    pub fn result(self) -> Option<Result<&'static T, FetchError>> {
        self.0.result().map(|result| result.map(Self::open))
    }

    /// The screen at an address once this is here; until then, a wait or a way to try again.
    pub fn gate(
        self,
        address: &Address,
        build: impl Fn(&'static T) -> AnyView + Send + 'static,
    ) -> AnyView {
        let (screen, title) = (address.screen(), address.title());
        let wrap = Box::new(move |wait| plain_page(screen, title, wait));
        self.0.gate(wrap, Box::new(move |parcel| build(Self::open(parcel))))
    }

    /// Like [`Self::gate`], for a part of a screen.
    pub fn gate_part(self, build: impl Fn(&'static T) -> AnyView + Send + 'static) -> AnyView {
        self.0.gate(Box::new(|wait| wait), Box::new(move |parcel| build(Self::open(parcel))))
    }

    fn open(parcel: Parcel) -> &'static T {
        (parcel as &dyn Any).downcast_ref().expect("a loader holds only its own type")
    }
}
