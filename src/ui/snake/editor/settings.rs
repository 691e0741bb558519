//! All of a level that is not drawn, and the ways to begin another.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::draft::Draft;
use super::faults::explain;
use crate::browser::files;
use crate::games::snake::Level;
use crate::games::snake::sketch::{Fault, Sketch};
use crate::games::snake::twists::Twists;
use crate::records::level_drafts::LevelDraft;
use crate::ui::components::{Button, Complaint, Complaints, FileButton, Menu, Section, Toast};
use crate::ui::messages::t;
use crate::ui::snake::levels::{level_name, level_title};
use crate::ui::snake::mixer::{AtOnceMenu, TwistPicker};

const SHORTEST_SIDE: u8 = 4;

#[component]
pub fn Settings(draft: Draft) -> impl IntoView {
    let (name, size) = (
        Memo::new(move |_| draft.sketch.read().name.clone()),
        Memo::new(move |_| draft.sketch.read().size()),
    );
    // The level's name is trimmed, but a space must stay in the field until the next word comes.
    let typed = RwSignal::new(String::new());
    let shown = move || if typed.read().trim() == *name.read() { typed.get() } else { name.get() };
    let rename = move |event| {
        typed.set(event_target_value(&event));
        draft.change(|sketch| sketch.name = typed.read_untracked().trim().into());
    };
    let terms = Memo::new(move |_| draft.sketch.read().terms);
    let resize = move |side: usize, cells: u16| {
        let mut size = size.get_untracked().map(|cells| cells.max(1));
        size[side] = u8::try_from(cells).unwrap_or(u8::MAX);
        draft.change(|sketch| sketch.resize(size[0], size[1]));
    };
    let sides = [SHORTEST_SIDE, Sketch::LONGEST_SIDE].map(u16::from);
    let side = move |side: usize| Signal::derive(move || u16::from(size.get()[side]));
    let edges = vec![("closed".into(), t!("edges-closed")), ("open".into(), t!("edges-open"))];
    view! {
        <Section class="level-settings" heading=t!("maker-settings")>
            <div class="fields">
                <label>
                    {t!("maker-name")}
                    <input
                        type="text"
                        dir="auto"
                        maxlength=Sketch::LONGEST_NAME.to_string()
                        prop:value=shown
                        on:input=rename
                    />
                </label>
                <Count
                    label=t!("maker-target")
                    limits=[1, Sketch::MOST_APPLES]
                    value=Signal::derive(move || draft.sketch.read().apples.unwrap_or(0))
                    on_set=move |apples| draft.change(|sketch| sketch.apples = Some(apples))
                />
                <Count label=t!("maker-columns") limits=sides value=side(1) on_set=move |cells| resize(1, cells) />
                <Count label=t!("maker-rows") limits=sides value=side(0) on_set=move |cells| resize(0, cells) />
                <Menu
                    name="edges"
                    legend=t!("edges")
                    answers=edges
                    chosen=Signal::derive(move || String::from(if draft.sketch.read().wraps { "open" } else { "closed" }))
                    on_pick=move |id: String| draft.change(|sketch| sketch.wraps = id == "open")
                />
                <AtOnceMenu
                    chosen=Signal::derive(move || terms.get().at_once.to_string())
                    on_pick=move |count: String| draft.change(|sketch| sketch.terms.at_once = count.parse().unwrap_or(1))
                />
            </div>
            <TwistPicker
                chosen=Signal::derive(move || terms.get().twists)
                on_pick=move |twists: Twists| draft.change(|sketch| sketch.terms.twists = twists)
            />
        </Section>
    }
}

/// It acts once the number is whole, or typing 20 would first cut the map to 2.
#[component]
fn Count(
    label: String,
    limits: [u16; 2],
    value: Signal<u16>,
    on_set: impl Fn(u16) + 'static,
) -> impl IntoView {
    let on_change = move |event| {
        let field: web_sys::HtmlInputElement = event_target(&event);
        let count = field
            .value()
            .parse()
            .map_or(value.get_untracked(), |count: u16| count.clamp(limits[0], limits[1]));
        field.set_value(&count.to_string());
        on_set(count);
    };
    view! {
        <label>
            {label}
            <input type="number" min=limits[0] max=limits[1] prop:value=move || value.get().to_string() on:change=on_change />
        </label>
    }
}

#[component]
pub fn Sources(draft: Draft) -> impl IntoView {
    let (toast, complaint, built_in) =
        (expect_context::<Toast>(), Complaint::default(), RwSignal::new(1));
    let begin = move |text: String| {
        complaint.set(None);
        begin(draft, toast, LevelDraft::copy_of(text));
    };
    let from_built_in = move || {
        let number = built_in.get_untracked();
        let mut sketch = Level::numbered(number).map_or_else(Draft::blank, Level::sketch);
        sketch.name = level_name(number);
        begin(sketch.to_string());
    };
    let open = move |file: File| {
        spawn_local(async move {
            match read(&file).await {
                _ if draft.text.is_disposed() => {}
                Ok(text) => begin(text),
                Err(message) => complaint.set(Some(message)),
            }
        });
    };
    view! {
        <Section class="level-sources" heading=t!("maker-sources")>
            <Menu
                name="built-in"
                legend=t!("maker-built-in")
                answers={(1..=Level::COUNT).map(|level| (level.to_string(), level_title(level))).collect()}
                chosen=Signal::derive(move || built_in.get().to_string())
                on_pick=move |level: String| built_in.set(level.parse().unwrap_or(1))
            />
            <div class="buttons">
                <Button label=t!("maker-from-built-in") on_press=from_built_in />
                <Button label=t!("maker-from-nothing") on_press=move || begin(Draft::blank().to_string()) />
                <FileButton label=t!("maker-open") hook="level-file" on_choose=open />
            </div>
            <Complaints complaint />
        </Section>
    }
}

/// Puts another level in the editor, and brings the map into view.
pub fn begin(draft: Draft, toast: Toast, next: LevelDraft) {
    let before = draft.now();
    let news = if draft.replace(next) { t!("maker-put-aside") } else { t!("maker-replaced") };
    toast.tell_with_undo(news, move || _ = draft.replace(before.clone()));
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// A file with no target is refused, so that the wrong file costs nothing.
async fn read(file: &File) -> Result<String, String> {
    if files::size(file) > Sketch::LONGEST_TEXT {
        return Err(explain(&Fault::TooLarge.into()));
    }
    let text = files::text(file).await.map_err(|_| t!("file-unreadable"))?;
    let is_level = text.to_ascii_lowercase().contains("apples:");
    is_level.then_some(text).ok_or_else(|| t!("maker-not-a-level", file = file.name()))
}
