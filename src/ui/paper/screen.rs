//! The choice of sheets, and the sheets themselves, with all the keys after them.

use std::sync::Arc;

use leptos::prelude::*;

use super::materials::Materials;
use super::puzzles::{self, Puzzles};
use super::{practice, scramble};
use crate::browser::{fresh_seed, location};
use crate::choice::{Choice, choices};
use crate::games::Random;
use crate::paper::LONGEST_WORD;
use crate::records::Route;
use crate::records::lists::{Assignment, WorksheetMix};
use crate::ui::components::{
    Button, ButtonKind, LinkButton, Loaded, NotFound, Notice, Page, PageName,
};
use crate::ui::context::{use_changes, use_storage, use_words};
use crate::ui::messages::{Label, list, t};

/// The longest list that any sheet but the scramble is made for.
const MOST_WORDS: usize = 200;

choices! {
    /// A kind of sheet.
    pub enum Sheet {
        #[default]
        Scramble = ("scramble", "Mixed letters"),
        Search = ("search", "A word search"),
        Crossword = ("crossword", "A crossword from the clues"),
        Cover = ("cover", "Look, cover, write, check"),
        Cards = ("cards", "Picture cards"),
        Test = ("test", "Lines for a spelling test"),
        Slip = ("slip", "A slip for home"),
    }
}

impl Label for Sheet {
    fn name(self) -> String {
        match self {
            Self::Scramble => t!("scramble"),
            Self::Search => t!("paper-search"),
            Self::Crossword => t!("paper-crossword"),
            Self::Cover => t!("paper-cover"),
            Self::Cards => t!("paper-cards"),
            Self::Test => t!("term-test"),
            Self::Slip => t!("paper-slip"),
        }
    }
}

/// `path` is a list's id and, after a slash, `all` or the ids of some sheets between plus signs.
#[component]
pub fn PaperScreen(path: String) -> impl IntoView {
    let (id, asked) = path.split_once('/').unwrap_or((&path, Sheet::default().id()));
    let Some(set) = use_storage().store().get::<Assignment>(id) else {
        return view! { <NotFound message=t!("list-missing") /> }.into_any();
    };
    let is_asked = |sheet: &Sheet| asked.split('+').any(|it| it == sheet.id() || it == "all");
    let chosen = RwSignal::new(Sheet::ALL.iter().copied().filter(is_asked).collect::<Vec<_>>());
    let (id, words) = (StoredValue::new(id.to_owned()), use_words());
    let page = PageName { screen: "worksheet", title: t!("on-paper") };
    view! {
        <Loaded fetch=move || Materials::fetch(set.clone(), words) page let:materials>
            <Pack id chosen materials />
        </Loaded>
    }
    .into_any()
}

#[component]
fn Pack(
    id: StoredValue<String>,
    chosen: RwSignal<Vec<Sheet>>,
    materials: Arc<Materials>,
) -> impl IntoView {
    // The same mix on each visit, so that a key printed later fits the sheets printed today.
    let (storage, changes) = (use_storage(), use_changes::<WorksheetMix>());
    let seed = Memo::new(move |_| match changes.with(|_| storage.store().get(&id.read_value())) {
        Some(WorksheetMix(seed)) => seed,
        None => Random::seed_of(id.read_value().chars()),
    });
    let choice = move |&sheet: &Sheet| {
        let on_change = move |event| {
            let is_in = |it: &Sheet| {
                if *it == sheet {
                    event_target_checked(&event)
                } else {
                    chosen.read_untracked().contains(it)
                }
            };
            let sheets: Vec<Sheet> = Sheet::ALL.iter().copied().filter(is_in).collect();
            let ids = sheets.iter().map(|it| it.id()).collect::<Vec<_>>().join("+");
            location::replace(&Route::Worksheet(format!("{}/{ids}", id.read_value())).to_string());
            chosen.set(sheets);
        };
        view! {
            <label class="chip">
                <input type="checkbox" prop:checked=move || chosen.read().contains(&sheet) on:change=on_change />
                <span>{sheet.name()}</span>
            </label>
        }
    };
    view! {
        <Page screen="worksheet" title=t!("on-paper")>
            <div class="card">
                <fieldset class="menu">
                    <legend>{t!("paper-sheets")}</legend>
                    {Sheet::ALL.iter().map(choice).collect_view()}
                </fieldset>
                <div class="buttons">
                    <Button kind=ButtonKind::Primary label=t!("worksheet-print") on_press=|| drop(window().print()) />
                    <Button
                        label=t!("worksheet-mix")
                        on_press=move || storage.save(&id.get_value(), &WorksheetMix(fresh_seed()))
                    />
                    <LinkButton to=Route::Lists label=t!("worksheet-back") />
                </div>
            </div>
            {move || pages(&materials, &chosen.read(), seed.get())}
        </Page>
    }
}

#[derive(Default)]
struct Pages {
    notices: Vec<String>,
    sheets: Vec<AnyView>,
    keys: Vec<AnyView>,
}

impl Pages {
    fn add(&mut self, (sheet, key): (AnyView, AnyView)) {
        self.sheets.push(sheet);
        self.keys.push(key);
    }

    fn add_puzzles(&mut self, Puzzles { pages, left_out }: Puzzles, explain: fn(String) -> String) {
        for page in pages {
            self.add(page);
        }
        self.notices.extend((!left_out.is_empty()).then(|| explain(list(&left_out))));
    }
}

fn pages(materials: &Materials, chosen: &[Sheet], seed: u32) -> impl IntoView + use<> {
    let (mut pages, is_long) = (Pages::default(), materials.lesson.list.entries.len() > MOST_WORDS);
    for &sheet in chosen {
        match sheet {
            Sheet::Scramble => pages.add(scramble::scramble(materials, seed)),
            _ if is_long => pages.notices = vec![t!("paper-too-long", most = MOST_WORDS)],
            Sheet::Search => pages.add_puzzles(puzzles::word_search(materials, seed), |words| {
                t!("paper-not-in-search", words = words, most = LONGEST_WORD)
            }),
            Sheet::Crossword => pages.add_puzzles(puzzles::crossword(materials, seed), |words| {
                t!("paper-not-in-crossword", words = words, most = LONGEST_WORD)
            }),
            Sheet::Cover => pages.sheets.push(practice::look_cover_write_check(materials)),
            Sheet::Cards => pages.sheets.push(practice::picture_cards(materials)),
            Sheet::Test => pages.add(practice::test(materials)),
            Sheet::Slip => {
                let (slips, have_code) = practice::slips(materials);
                pages.sheets.push(slips);
                pages.notices.extend((!have_code).then(|| t!("paper-no-code")));
            }
        }
    }
    let notices = pages.notices.into_iter().map(|message| view! { <Notice message /> });
    (notices.collect_view(), pages.sheets, pages.keys)
}
