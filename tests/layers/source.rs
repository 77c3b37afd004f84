//! The names that each module of a crate uses, followed through imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Ident, LitStr, Token, UseTree, Visibility};

/// A crate without its comments and tests. Modules are named in full, as in `crate::hex::grid`.
#[derive(Default)]
pub struct Source {
    /// Each module's paths and strings, as written. A macro's name ends in `!`.
    names: BTreeMap<String, BTreeSet<String>>,
    /// For each imported name, as `MODULE::NAME`, the path that it stands for in that module.
    imports: BTreeMap<String, String>,
    /// The paths that a module re-exports. Passing a name on does not count as depending on it.
    exports: BTreeSet<(String, String)>,
    /// The module that is being read.
    module: String,
    folder: PathBuf,
}

impl Source {
    /// Reads the library in a folder of the workspace.
    pub fn read(folder: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let root = fs::read_to_string(folder.join("lib.rs")).unwrap();
        let mut source = Self { folder, ..Self::default() };
        source.scan_module("crate".into(), Some(root));
        source
    }

    /// Reads a crate that is all in one text.
    pub fn parse(root: &str) -> Self {
        let mut source = Self::default();
        source.scan_module("crate".into(), Some(root.into()));
        source
    }

    /// Returns each of `forbidden` that is used in the module `scope` or below it, and where.
    pub fn uses(&self, scope: &str, forbidden: &[impl AsRef<str>]) -> Vec<String> {
        self.find(scope, |module, name| {
            let paths = format!("::{name}:: ::{}::", self.resolve(module, name));
            forbidden.iter().any(|it| paths.contains(&format!("::{}::", it.as_ref())))
        })
    }

    /// Returns the names and strings in `scope` that contain one of `words` in any case.
    pub fn mentions(&self, scope: &str, words: &[&str]) -> Vec<String> {
        self.find(scope, |_, name| words.iter().any(|word| name.to_lowercase().contains(word)))
    }

    fn find(&self, scope: &str, is_wanted: impl Fn(&str, &str) -> bool) -> Vec<String> {
        let mut found = Vec::new();
        for module in self.modules_in(scope) {
            let wanted = self.names[module].iter().filter(|name| is_wanted(module, name));
            found.extend(wanted.map(|name| format!("{module}: {name}")));
        }
        found
    }

    /// Returns the modules in `scope` that lie on a circle of imports, or between two circles.
    pub fn circles(&self, scope: &str) -> Vec<&str> {
        let mut edges = BTreeSet::new();
        let modules = self.modules_in(scope);
        for &from in &modules {
            let is_used = |name: &&String| !self.exports.contains(&(from.into(), (*name).clone()));
            for name in self.names[from].iter().filter(is_used) {
                let path = self.resolve(from, name);
                let owner = modules.iter().rfind(|module| is_within(&path, module));
                edges.extend(owner.filter(|&&to| to != from).map(|&to| (from, to)));
            }
        }
        loop {
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = edges.iter().copied().unzip();
            if users == used {
                return users.into_iter().collect();
            }
            edges.retain(|(from, to)| used.contains(from) && users.contains(to));
        }
    }

    /// Returns the last part of the name of each module directly inside `parent`.
    pub fn children(&self, parent: &str) -> Vec<&str> {
        let halves = self.names.keys().filter_map(|module| module.rsplit_once("::"));
        halves.filter(|&(outer, _)| outer == parent).map(|(_, child)| child).collect()
    }

    fn modules_in(&self, scope: &str) -> Vec<&str> {
        assert!(self.names.contains_key(scope), "there is no module {scope}");
        self.names.keys().map(String::as_str).filter(|module| is_within(module, scope)).collect()
    }

    /// Returns the full path of the item that `path` names when it is written in `module`.
    fn resolve(&self, module: &str, path: &str) -> String {
        let mut full = module.to_owned();
        for (index, segment) in path.split("::").enumerate() {
            let inner = format!("{full}::{segment}");
            full = match (segment, self.imports.get(&inner)) {
                ("self", _) => full,
                ("super", _) => full.rsplit_once("::").map_or("", |(outer, _)| outer).into(),
                _ if self.names.contains_key(&inner) => inner,
                (_, Some(import)) => self.resolve(&full, import),
                _ if index == 0 => segment.into(),
                _ => inner,
            };
        }
        full
    }

    fn record(&mut self, name: String) {
        self.names.entry(self.module.clone()).or_default().insert(name);
    }

    fn import(&mut self, prefix: &str, tree: &UseTree, is_export: bool) {
        let (last, alias) = match tree {
            UseTree::Path(it) => {
                return self.import(&format!("{prefix}{}::", it.ident), &it.tree, is_export);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(prefix, tree, is_export));
            }
            UseTree::Name(it) => (it.ident.to_string(), None),
            UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        let path = format!("{prefix}{last}").replace("::self", "");
        let name = alias.as_deref().or(path.rsplit("::").next()).unwrap();
        // `use anyhow::anyhow` would otherwise resolve to itself for ever.
        if path.split("::").next() != Some(name) && name != "*" {
            self.imports.insert(format!("{}::{name}", self.module), path.clone());
        }
        if is_export {
            self.exports.insert((self.module.clone(), path.clone()));
        }
        self.record(path);
    }

    /// Reads tokens and not a syntax tree, so that the arguments of macros are seen too.
    fn scan(&mut self, input: ParseStream) -> syn::Result<()> {
        while !input.is_empty() {
            // Attributes, which include doc comments, are passed over.
            let mut only_in_tests = false;
            while input.parse::<Option<Token![#]>>()?.is_some() {
                input.parse::<Option<Token![!]>>()?;
                only_in_tests |= next_group(input)?.is_some_and(|text| text == "cfg (test)");
            }
            let is_public = !matches!(input.parse()?, Visibility::Inherited);
            if !input.peek2(Token![<]) && input.parse::<Option<Token![use]>>()?.is_some() {
                input.parse::<Option<Token![::]>>()?;
                self.import("", &input.parse()?, is_public);
            } else if input.parse::<Option<Token![mod]>>()?.is_some() {
                let (name, body) = (input.parse::<Ident>()?, next_group(input)?);
                if !only_in_tests {
                    self.scan_module(format!("{}::{name}", self.module), body);
                }
            } else if input.peek(Ident::peek_any) {
                let mut path = input.call(Ident::parse_any)?.to_string();
                while input.peek(Token![::]) && input.peek3(Ident::peek_any) {
                    input.parse::<Token![::]>()?;
                    path += &format!("::{}", input.call(Ident::parse_any)?);
                }
                if input.peek(Token![!]) && !input.peek(Token![!=]) {
                    self.record(format!("{path}!"));
                }
                self.record(path);
            } else if let Some(text) = input.parse::<Option<LitStr>>()? {
                self.record(text.value());
            } else if let Some(group) = next_group(input)? {
                (|input: ParseStream| self.scan(input)).parse_str(&group)?;
            }
        }
        Ok(())
    }

    fn scan_module(&mut self, module: String, body: Option<String>) {
        let path = self.folder.join(module.replacen("crate", ".", 1).replace("::", "/"));
        let files = [path.with_extension("rs"), path.join("mod.rs")];
        let body = body.or_else(|| files.iter().find_map(|file| fs::read_to_string(file).ok()));
        self.names.entry(module.clone()).or_default();
        let outer = std::mem::replace(&mut self.module, module);
        let result = (|input: ParseStream| self.scan(input)).parse_str(&body.unwrap());
        result.unwrap_or_else(|error| panic!("{}: {error}", self.module));
        self.module = outer;
    }
}

/// Passes over one token. If that is a pair of brackets, returns the text between them.
fn next_group(input: ParseStream) -> syn::Result<Option<String>> {
    input.step(|cursor| {
        let inside = cursor.any_group().map(|(inside, ..)| inside.token_stream().to_string());
        Ok((inside, cursor.token_tree().map_or(*cursor, |(_, rest)| rest)))
    })
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}
