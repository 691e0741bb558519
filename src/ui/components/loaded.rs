//! The wait for something that comes over the network.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::buttons::{Button, ButtonKind, HomeButton};
use super::page::{Notice, Page, PageName};
use super::remount::Remount;
use crate::browser::fetch::FetchError;
use crate::ui::context::use_focus;
use crate::ui::messages::{errors, t};

/// Shows its children once `fetch` has given what they need. Until then it shows a wait or, after
/// a failure, a way to try again.
#[component]
pub fn Loaded<T, Fetching, View>(
    fetch: impl Fn() -> Fetching + 'static,
    /// For a whole screen: the page to wait on.
    #[prop(optional_no_strip, into)]
    page: Option<PageName>,
    children: impl Fn(T) -> View + Clone + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    Fetching: Future<Output = Result<T, FetchError>> + 'static,
    View: IntoView + 'static,
{
    let fetch_view: FetchView = Box::new(move || {
        let (fetching, children) = (fetch(), children.clone());
        Box::pin(async move {
            let fetched = fetching.await?;
            Ok(ViewFn::from(move || children(fetched.clone())))
        })
    });
    view! { <AwaitView fetch_view page /> }
}

type FetchView = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Result<ViewFn, FetchError>>>>>;

/// The part of [`Loaded`] that is the same whatever is fetched. Every first move waits in it, so it
/// does without `LocalResource` and `Suspense`, which can then load later.
#[component]
fn AwaitView(fetch_view: FetchView, page: Option<PageName>) -> impl IntoView {
    let (focus, page) = (use_focus(), StoredValue::new(page));
    let (fetch_view, outcome) = (StoredValue::new_local(fetch_view), StoredValue::new(None));
    let changes = RwSignal::new(0_usize);
    // The screen that asked may be gone by the time of the answer.
    let show = move |new| {
        outcome.try_set_value(new);
        changes.try_update(|changes| *changes += 1);
    };
    let fetch = move || {
        let fetching = fetch_view.read_value()();
        spawn_local(async move { show(Some(fetching.await)) });
    };
    let retry = Callback::new(move |()| {
        show(None);
        fetch();
        focus.restore();
    });
    fetch();

    let content = move || {
        let wait = match outcome.get_value() {
            Some(Ok(content)) => return ViewFn::run(&content),
            Some(Err(error)) => view! { <Failure error retry /> }.into_any(),
            None => view! {
                <p class="loading" role="status">
                    {t!("page-loading")}
                </p>
            }
            .into_any(),
        };
        match page.get_value() {
            Some(PageName { screen, title }) => view! {
                <Page screen title>
                    {wait}
                </Page>
            }
            .into_any(),
            None => wait,
        }
    };
    view! { <Remount key=move || changes.get()>{content()}</Remount> }
}

#[component]
fn Failure(error: FetchError, retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="card">
            <Notice message=t!("load-failed", cause = errors::fetch(error)) />
            <div class="buttons">
                <Button kind=ButtonKind::Primary label=t!("try-again") on_press=retry />
                <HomeButton />
            </div>
        </div>
    }
}
