//! What the next stroke draws, and Undo.

use leptos::prelude::*;

use super::draft::{Draft, Version};
use crate::choice::Choice;
use crate::games::snake::sketch::{Shape, Stroke, Symmetry, Tool};
use crate::ui::components::{Button, Menu};
use crate::ui::messages::{Label, labelled, t};

#[component]
pub fn Tools(draft: Draft, stroke: RwSignal<Stroke>) -> impl IntoView {
    view! {
        <div class="card editor-tools">
            <div class="buttons">
                <Step label=t!("undo") versions=draft.past on_press=move || draft.undo() />
                <Step label=t!("maker-redo") versions=draft.future on_press=move || draft.redo() />
            </div>
            {menu("tool", t!("maker-tools"), stroke, |stroke| &mut stroke.tool)}
            {menu("shape", t!("maker-shapes"), stroke, |stroke| &mut stroke.shape)}
            {menu("symmetry", t!("maker-symmetries"), stroke, |stroke| &mut stroke.symmetry)}
        </div>
    }
}

#[component]
fn Step(
    label: String,
    versions: RwSignal<Vec<Version>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let is_spent = move || versions.read().is_empty();
    view! { <Button label on_press class:spent=is_spent attr:aria-disabled=move || is_spent().to_string() attr:data-repeats="" /> }
}

fn menu<C: Choice + Label>(
    name: &'static str,
    legend: String,
    stroke: RwSignal<Stroke>,
    part: fn(&mut Stroke) -> &mut C,
) -> impl IntoView {
    let chosen = Signal::derive(move || part(&mut stroke.get()).id().to_owned());
    let on_pick =
        move |id: String| *part(&mut stroke.write()) = C::from_id(&id).unwrap_or_default();
    view! { <Menu name legend answers={labelled::<C>()} chosen on_pick /> }
}

impl Label for Tool {
    fn name(self) -> String {
        t!("maker-tool", tool = self.id())
    }
}

impl Label for Shape {
    fn name(self) -> String {
        t!("maker-shape", shape = self.id())
    }
}

impl Label for Symmetry {
    fn name(self) -> String {
        t!("maker-symmetry", symmetry = self.id())
    }
}
