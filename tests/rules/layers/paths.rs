//! Finds the paths in Rust source. It knows just enough of the language to pass over comments and
//! literals, and to open out grouped imports.

/// A path that some source names.
pub struct Named {
    /// From the crate's root, without `crate::`; or as written, if it starts outside the crate.
    pub path: String,
    /// The path by which an import makes it known.
    pub bound_as: Option<String>,
    /// Whether that import is `pub`.
    pub is_export: bool,
}

/// Every import and every path of two or more names in the source of a module.
pub fn named_in(module: &str, source: &str) -> Vec<Named> {
    let tokens = tokens(source);
    let mut reader = Reader { tokens: &tokens, at: 0, module: module.into(), named: Vec::new() };
    reader.block();
    reader.named
}

struct Reader<'a> {
    tokens: &'a [&'a str],
    at: usize,
    module: String,
    named: Vec<Named>,
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Option<&'a str> {
        self.at += 1;
        self.tokens.get(self.at - 1).copied()
    }

    fn skip(&mut self, token: &str) -> bool {
        let is_next = self.tokens.get(self.at) == Some(&token);
        self.at += usize::from(is_next);
        is_next
    }

    /// Reads to the brace that closes the block under way, or to the end.
    fn block(&mut self) {
        while self.at < self.tokens.len() && !self.skip("}") {
            let (before, rest) = self.tokens.split_at(self.at);
            if self.skip("{") {
                self.block();
            } else if let ["mod", name, "{", ..] = rest {
                let inner = join(&self.module, name);
                let outer = std::mem::replace(&mut self.module, inner);
                self.at += 3;
                self.block();
                self.module = outer;
            } else if self.skip("use") {
                self.import("", matches!(before, [.., "pub"] | [.., "pub", "(", _, ")"]));
            } else if let length @ 2.. = self.path_length() {
                let path = self.absolute(&rest[..length].concat());
                self.named.push(Named { path, bound_as: None, is_export: false });
                self.at += length;
            } else {
                self.at += 1;
            }
        }
    }

    /// How many of the next tokens are names with `::` between them.
    fn path_length(&self) -> usize {
        let is_name = |token: &str| token.starts_with(is_in_name);
        let rest = &self.tokens[self.at..];
        let steps = rest[1..].chunks(2).take_while(|it| matches!(it, ["::", to] if is_name(to)));
        if is_name(rest[0]) { 1 + 2 * steps.count() } else { 0 }
    }

    fn import(&mut self, prefix: &str, is_export: bool) {
        self.skip("::");
        if self.skip("{") {
            while self.at < self.tokens.len() && !self.skip("}") {
                self.import(prefix, is_export);
                self.skip(",");
            }
            return;
        }
        let written = match self.take().unwrap_or_default() {
            "self" if !prefix.is_empty() => prefix.into(),
            name => join(prefix, name),
        };
        if self.skip("::") {
            return self.import(&written, is_export);
        }
        let name = if self.skip("as") { self.take() } else { written.rsplit("::").next() };
        let bound_as = name.map(|name| join(&self.module, name));
        self.named.push(Named { path: self.absolute(&written), bound_as, is_export });
    }

    fn absolute(&self, written: &str) -> String {
        let first = written.split("::").next().unwrap_or_default();
        let own = join(&self.module, first);
        let mut imports = self.named.iter().filter(|named| named.bound_as.as_ref() == Some(&own));
        if self.tokens.windows(2).any(|pair| pair == ["mod", first]) {
            return if self.module == "main" {
                written.into()
            } else {
                join(&self.module, written)
            };
        } else if let Some(import) = imports.next() {
            return join(&import.path, written[first.len()..].trim_start_matches("::"));
        }
        let is_relative = matches!(first, "self" | "super");
        let mut path: Vec<&str> = self.module.split("::").filter(|_| is_relative).collect();
        for name in written.split("::") {
            match name {
                "crate" | "recess" | "self" => {}
                "super" => drop(path.pop()),
                _ => path.push(name),
            }
        }
        path.join("::")
    }
}

fn join(start: &str, end: &str) -> String {
    [start, end].join("::").trim_matches(':').into()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Names, `::` and single marks. Comments and literals are left out.
fn tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        if let Some(after) = after_comment_or_literal(rest) {
            rest = after.trim_start();
            continue;
        }
        let length = match first {
            ':' if rest.starts_with("::") => 2,
            _ if is_in_name(first) => rest.find(|next| !is_in_name(next)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn after_comment_or_literal(text: &str) -> Option<&str> {
    let past = |start: usize, end: &str| text[start..].split_once(end).map_or("", |split| split.1);
    let mut characters = text.chars();
    match (characters.next()?, characters.next()?) {
        ('/', '/') => Some(past(2, "\n")),
        ('/', '*') => Some(past(2, "*/")),
        ('\'', '\\') => Some(past(3, "'")),
        // Without the closing mark, it is a lifetime.
        ('\'', _) => characters.as_str().strip_prefix('\''),
        ('"', _) => {
            let mut is_escaped = false;
            let is_end = |next| {
                let was_escaped = is_escaped;
                is_escaped = next == '\\' && !was_escaped;
                next == '"' && !was_escaped
            };
            Some(text[1..].split_once(is_end)?.1)
        }
        ('r', '"' | '#') => {
            let (hashes, _) = text[1..].split_once('"')?;
            let is_raw = hashes.chars().all(|mark| mark == '#');
            is_raw.then(|| past(hashes.len() + 2, &format!("\"{hashes}")))
        }
        _ => None,
    }
}
