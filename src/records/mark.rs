use crate::choice::choices;

choices! {
    /// Why a result is kept off the leaderboards.
    pub enum Mark {
        #[default]
        Assisted = ("assisted", "Assisted"),
        Seeded = ("seeded", "Seeded"),
        Custom = ("custom", "Custom words"),
        Challenge = ("challenge", "Known deal"),
        Archive = ("archive", "From the archive"),
        Shared = ("shared", "Several players"),
    }
}
