//! The colours that `style/games/snake.css` gives the board.

use web_sys::CssStyleDeclaration;

pub struct Skin {
    pub body: String,
    pub spots: String,
    pub head: String,
}

pub struct Palette {
    pub squares: [String; 2],
    pub wall: [String; 2],
    pub portals: [String; 4],
    pub skins: [Skin; 2],
    pub apple: String,
    pub golden: String,
    pub has_effects: bool,
}

impl Palette {
    pub fn of(style: &CssStyleDeclaration) -> Self {
        let token = |name: &str| {
            style.get_property_value(&format!("--{name}")).unwrap_or_default().trim().to_owned()
        };
        let skin = |name: &str| Skin {
            body: token(name),
            spots: token(&format!("{name}-spots")),
            head: token(&format!("{name}-head")),
        };
        Self {
            squares: ["square-a", "square-b"].map(token),
            wall: ["wall", "wall-top"].map(token),
            portals: ["portal-a", "portal-b", "portal-c", "portal-d"].map(token),
            skins: ["first-snake", "second-snake"].map(skin),
            apple: token("apple"),
            golden: token("golden"),
            has_effects: token("effects") != "0",
        }
    }
}
