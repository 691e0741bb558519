//! The components that several screens use. None of them knows a game or a screen.

mod arrow_pad;
mod buttons;
mod dialog;
mod feedback;
mod figures;
mod icon;
mod loaded;
mod menu;
mod on_demand;
mod page;
mod remount;
mod sentence;
mod setting_menu;
mod share;
mod storage_banner;
mod toast;

pub use arrow_pad::ArrowPad;
pub use buttons::{Button, ButtonKind, FileButton, HomeButton, HomeLink, LinkButton, RoundButton};
pub use dialog::{CloseButton, Dialog, DialogHead, DialogTitle, FocusedCloseButton};
pub use feedback::{Feedback, FeedbackLine, use_feedback};
pub use figures::{Figure, Figures, Stat};
pub use icon::{Glyph, Icon};
pub use loaded::Loaded;
pub use menu::Menu;
pub(crate) use on_demand::lazy;
pub use on_demand::{Lazy, OnDemand, Unasked};
pub use page::{Complaint, Complaints, NotFound, Notice, Page, PageName, Section, set_title};
pub use remount::Remount;
pub use sentence::{SECOND_SLOT, SLOT, Sentence};
pub use setting_menu::{Setting, SettingMenu};
pub use share::{ShareBox, ShareRow, Shared};
pub use storage_banner::{StorageBanner, what_is_set_aside};
pub use toast::{Toast, ToastLine};
