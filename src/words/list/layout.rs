/// A teacher's answers to a [`Reading`](super::Reading)'s questions. The default has none, and
/// leaves everything to be worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(Vec<(String, String)>);

impl Layout {
    /// Answers the question with this name. An answer counts only while the text raises that
    /// question and offers that id, so it never acts unseen.
    pub fn choose(&mut self, name: &str, id: &str) {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.into(), id.into()));
    }

    pub(super) fn answer(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, id)| id.as_str())
    }
}
