//! Views whose code is fetched when first needed, so that a game does not wait for the others.
//! `scripts/build` cuts the WebAssembly at each of them; any other build keeps it whole.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::loaded::Loaded;
use super::page::PageName;
use crate::browser::fetch::FetchError;
use crate::ui::messages::Locale;

type Loading = Pin<Box<dyn Future<Output = Result<fn() -> AnyView, FetchError>>>>;

/// A view that [`lazy!`] has set apart. [`OnDemand`] shows it.
#[derive(Clone, Copy)]
pub struct Lazy {
    pub load: fn() -> Loading,
    pub group: &'static str,
}

impl Lazy {
    /// Its code and, in a translation, its messages.
    async fn fetch(self) -> Result<fn() -> AnyView, FetchError> {
        let build = (self.load)().await?;
        if !self.group.starts_with("game_")
            && !matches!(self.group, "home" | "languages" | "pictures")
        {
            Locale::complete().await?;
        }
        Ok(build)
    }

    /// Fetches its code ahead of need.
    pub fn prefetch(self) {
        spawn_local(async move {
            // Whatever needs it will ask again, and say so if it fails.
            let _ = (self.load)().await;
        });
    }
}

/// Sets a view's code apart, in a group that is fetched as one: `lazy!(extras, <StatsScreen />)`.
/// It takes what it needs from the context.
///
/// The group of a game's first move is called `game_<id>`, and that of the other modes and the
/// replays `modes`. On the way to a first move are `home`, `languages`, `pictures` and `levels`. A group called
/// `<other>_<name>` adds to that other one. Keep groups few: code that they share is fetched twice.
macro_rules! lazy {
    ($group:ident, $($view:tt)+) => {
        $crate::ui::components::Lazy { group: stringify!($group), load: || {
            type Loaded = Result<fn() -> AnyView, $crate::browser::fetch::FetchError>;

            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($group, fallible))]
            #[allow(clippy::unnecessary_wraps, reason = "it can fail once it is split off")]
            fn load() -> Loaded {
                Ok(|| view! { $($view)+ }.into_any())
            }

            #[cfg(feature = "split")]
            return Box::pin(load());
            #[cfg(not(feature = "split"))]
            return Box::pin(std::future::ready(load()));
        }}
    };
}
pub(crate) use lazy;

#[component]
pub fn OnDemand(
    view: Lazy,
    /// For a whole screen: the page to wait on.
    #[prop(optional)]
    page: Option<PageName>,
) -> impl IntoView {
    view! {
        <Loaded fetch=move || view.fetch() page let:build>
            {build()}
        </Loaded>
    }
}

/// The same for something that the player did not ask for, and so is not waiting for.
#[component]
pub fn Unasked(view: Lazy) -> impl IntoView {
    view! {
        <div class="unasked">
            <OnDemand view />
        </div>
    }
}
