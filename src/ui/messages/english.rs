//! What `build/messages.rs` makes of `locales/en`.
#![allow(non_camel_case_types, clippy::all, clippy::pedantic, reason = "it is generated")]

use super::locale::{filled, plain};
use super::variable::Value;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
