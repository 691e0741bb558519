//! The colours that `style/scenes/snake-looks.css` gives the board.

use web_sys::CssStyleDeclaration;

pub struct Skin {
    pub body: String,
    pub outline: String,
    pub marks: String,
    pub head: String,
    /// In place of spots.
    pub has_bands: bool,
}

pub struct Palette {
    pub squares: [String; 2],
    pub specks: String,
    pub wall: [String; 2],
    pub portals: [String; 4],
    pub skins: Vec<Skin>,
    pub ghost: Skin,
    pub apple: String,
    pub golden: String,
    pub has_effects: bool,
}

impl Palette {
    pub fn of(style: &CssStyleDeclaration, skins: &[&str]) -> Self {
        let token = |name: &str| {
            style.get_property_value(&format!("--{name}")).unwrap_or_default().trim().to_owned()
        };
        let skin = |name: &str| Skin {
            body: token(name),
            outline: token(&format!("{name}-outline")),
            marks: token(&format!("{name}-marks")),
            head: token(&format!("{name}-head")),
            has_bands: token(&format!("{name}-pattern")) == "bands",
        };
        Self {
            squares: ["square-a", "square-b"].map(token),
            specks: token("specks"),
            wall: ["wall", "wall-top"].map(token),
            portals: ["portal-a", "portal-b", "portal-c", "portal-d"].map(token),
            skins: skins.iter().copied().map(skin).collect(),
            ghost: skin("ghost"),
            apple: token("apple"),
            golden: token("golden"),
            has_effects: token("effects") != "0",
        }
    }
}
