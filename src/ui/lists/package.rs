//! Makes a list's SCORM package from the site's own files.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::fetch::{self, FetchError};
use crate::browser::{clock, files};
use crate::records::lists::{Assignment, Lesson};
use crate::records::scorm::{OnePage, package};
use crate::ui::components::{Complaint, Complaints, OnDemand, lazy};
use crate::ui::context::{Words, use_links, use_words};
use crate::ui::messages::{Locale, errors, t};
use crate::words::Language;

const TEMPLATE: &str = "one-page.txt";

#[derive(Clone, Copy)]
struct Order {
    set: Memo<Assignment>,
    is_in_hand: RwSignal<bool>,
    complaint: Complaint,
}

#[component]
pub fn PackageButton(set: Memo<Assignment>) -> impl IntoView {
    let (is_in_hand, complaint) = (RwSignal::new(false), Complaint::default());
    provide_context(Order { set, is_in_hand, complaint });
    view! {
        <button type="button" class="button" data-testid="scorm" on:click=move |_| is_in_hand.set(true)>
            {t!("scorm")}
        </button>
        <div class="progress">
            <Show when=move || is_in_hand.get()>
                <OnDemand view=lazy!(lists_package, <PackageMaker />) />
            </Show>
            <Complaints complaint />
        </div>
    }
}

#[component]
fn PackageMaker() -> impl IntoView {
    let (Order { set, is_in_hand, complaint }, words) = (expect_context(), use_words());
    let set = set.get_untracked();
    let link = use_links().to(&set.route());
    complaint.set(None);
    spawn_local(async move {
        complaint.set(match make(&set, &link, words).await {
            Ok(Made { zip, is_whole }) => {
                files::save_bytes(&format!("{}.zip", set.list.name), "application/zip", &zip);
                (!is_whole).then(|| t!("scorm-partial"))
            }
            Err(error) => Some(t!("load-failed", cause = errors::fetch(error))),
        });
        is_in_hand.try_set(false);
    });
    view! { <p role="status">{t!("scorm-making")}</p> }
}

struct Made {
    zip: Vec<u8>,
    /// Pictures and other languages are kept offline only once they have been used.
    is_whole: bool,
}

/// It has English, the list's language and the teacher's, and the pictures of the list's words.
async fn make(set: &Assignment, link: &str, words: Words) -> Result<Made, FetchError> {
    let template = String::from_utf8(fetch::file(TEMPLATE).await?).unwrap_or_default();
    let page = OnePage::parse(&template).ok_or(FetchError::Damaged)?;
    let paths = |owner: &str| -> Vec<&str> {
        page.files.iter().filter(|it| it.1 == owner).map(|it| it.0).collect()
    };
    let mut files = fetch_all([paths(""), paths("en")].concat()).await?;
    let (mut languages, mut is_whole) = (vec![Language::ENGLISH], true);
    for language in [set.list.language(), Locale::current().language] {
        let own = paths(language.tag());
        if !own.is_empty() && !languages.contains(&language) {
            let fetched = fetch_all(own).await;
            is_whole &= fetched.is_ok();
            languages.extend(fetched.is_ok().then_some(language));
            files.extend(fetched.unwrap_or_default());
        }
    }
    if languages.contains(&set.list.language()) {
        let names = picture_files(set, words).await;
        let mut pictures = paths("pictures");
        pictures.retain(|path| names.iter().any(|name| path.ends_with(name)));
        let fetched = fetch_all(pictures).await;
        is_whole &= fetched.is_ok();
        files.extend(fetched.unwrap_or_default());
    }
    clock::breathe().await;
    let tags = languages.iter().map(Language::tag).collect::<Vec<_>>().join(" ");
    let zip = package(set, &page.filled(&files, &tags, link)).map_err(|_| FetchError::Damaged)?;
    Ok(Made { zip, is_whole })
}

async fn picture_files(set: &Assignment, words: Words) -> Vec<String> {
    let Ok(pictures) = words.in_language(set.list.language()).picture_words().get().await else {
        return Vec::new();
    };
    let played = Lesson::of(set.clone(), None).list.entries;
    played
        .iter()
        .filter_map(|it| pictures.picture_of(&it.word))
        .map(|it| format!("/{it}.txt"))
        .collect()
}

/// All are sent for before the first is awaited.
async fn fetch_all(paths: Vec<&str>) -> Result<Vec<(&str, Vec<u8>)>, FetchError> {
    let mut files = Vec::new();
    for (path, fetching) in paths.into_iter().map(|it| (it, fetch::file(it))).collect::<Vec<_>>() {
        files.push((path, fetching.await?));
    }
    Ok(files)
}
