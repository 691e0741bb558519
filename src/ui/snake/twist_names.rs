//! Each twist's name, picture and line of help.

use leptos::prelude::*;

use crate::choice::Choice;
use crate::games::snake::twists::Twist;
use crate::ui::messages::{Label, t};

impl Label for Twist {
    fn name(self) -> String {
        t!("twist-name", twist = self.id())
    }
}

pub fn help(twist: Twist) -> String {
    t!("twist-help", twist = twist.id())
}

#[component]
pub fn TwistArt(twist: Twist) -> impl IntoView {
    let art = match twist {
        Twist::Walls => include_str!("../../../art/twists/walls.svg"),
        Twist::Portals => include_str!("../../../art/twists/portals.svg"),
        Twist::Flip => include_str!("../../../art/twists/flip.svg"),
        Twist::Runaway => include_str!("../../../art/twists/runaway.svg"),
        Twist::Keys => include_str!("../../../art/twists/keys.svg"),
        Twist::Boxes => include_str!("../../../art/twists/boxes.svg"),
        Twist::Poison => include_str!("../../../art/twists/poison.svg"),
        Twist::Statues => include_str!("../../../art/twists/statues.svg"),
        Twist::Dark => include_str!("../../../art/twists/dark.svg"),
        Twist::Mirror => include_str!("../../../art/twists/mirror.svg"),
        Twist::Gaps => include_str!("../../../art/twists/gaps.svg"),
        Twist::Peaceful => include_str!("../../../art/twists/peaceful.svg"),
    };
    view! { <i class="twist-art" aria-hidden="true" inner_html=art></i> }
}
