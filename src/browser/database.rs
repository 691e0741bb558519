//! Text by key in `IndexedDB`, for what is too large for `localStorage`.

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{KeyRange, ObjectStore, Query, TransactionMode};
use wasm_bindgen::JsValue;

const NAME: &str = "recess";
const VALUES: &str = "values";

/// The browser has blocked it, or it is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// A key, and its new value or nothing to remove it.
pub type Change = (String, Option<String>);

/// The keys that start with this, in order.
pub async fn keys(prefix: &str) -> Result<Vec<String>, Unavailable> {
    let values = open(TransactionMode::ReadOnly).await?;
    Ok(texts(values.get_all_keys(Some(starting_with(prefix)?), None)?.await?))
}

/// The same, each with its value.
pub async fn read(prefix: &str) -> Result<Vec<(String, String)>, Unavailable> {
    let (values, query) = (open(TransactionMode::ReadOnly).await?, starting_with(prefix)?);
    let keys = texts(values.get_all_keys(Some(query.clone()), None)?.await?);
    Ok(keys.into_iter().zip(texts(values.get_all(Some(query), None)?.await?)).collect())
}

/// Makes all of these changes, or none.
pub async fn write(changes: &[Change]) -> Result<(), Unavailable> {
    let values = open(TransactionMode::ReadWrite).await?;
    for (key, value) in changes {
        let key = JsValue::from(key);
        match value {
            Some(value) => drop(values.put(&value.into(), Some(&key))?),
            None => drop(values.delete(key)?),
        }
    }
    values.transaction().await?.is_committed().then_some(()).ok_or(Unavailable)
}

/// The connection lasts only as long as its one transaction, so it never blocks a later version.
async fn open(mode: TransactionMode) -> Result<ObjectStore, Unavailable> {
    let builder = DatabaseBuilder::new(NAME).version(1);
    let database = builder.add_object_store(ObjectStoreBuilder::new(VALUES)).build().await?;
    let transaction = database.transaction(&[VALUES], mode);
    database.close();
    Ok(transaction?.object_store(VALUES)?)
}

fn starting_with(prefix: &str) -> Result<Query, Unavailable> {
    let last = format!("{prefix}\u{FFFF}");
    Ok(KeyRange::bound(&prefix.into(), &last.into(), None, None)?.into())
}

fn texts(values: Vec<JsValue>) -> Vec<String> {
    values.into_iter().map(|value| value.as_string().unwrap_or_default()).collect()
}
