//! Clauses, in groups that each state one rule.

use std::fmt;

/// A variable's number, from 1, or its negative for "not".
pub type Literal = i32;

/// The variable that stands for the `index`th of anything, from 0.
pub fn variable(index: usize) -> Literal {
    index as Literal + 1
}

pub struct Clauses {
    pub variables: usize,
    /// What the variables mean, as lines of comment.
    legend: Vec<String>,
    groups: Vec<Group>,
}

/// The clauses for one rule.
pub struct Group {
    rule: &'static str,
    clauses: Vec<Box<[Literal]>>,
}

impl Group {
    pub fn any(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.clauses.push(literals.into_iter().collect());
    }

    pub fn at_most_one(&mut self, literals: impl Iterator<Item = Literal> + Clone) {
        for (at, later) in literals.clone().enumerate() {
            literals.clone().take(at).for_each(|earlier| self.any([-earlier, -later]));
        }
    }

    pub fn exactly_one(&mut self, literals: impl Iterator<Item = Literal> + Clone) {
        self.any(literals.clone());
        self.at_most_one(literals);
    }
}

impl Clauses {
    pub fn new(variables: usize, legend: Vec<String>) -> Self {
        Self { variables, legend, groups: Vec::new() }
    }

    /// Adds variables after those that there are. `meaning` gives their numbers and what they say.
    pub fn add_variables(&mut self, count: usize, meaning: String) {
        self.variables += count;
        self.legend.push(format!("variable {meaning}"));
    }

    /// Starts the group that states `rule`.
    pub fn rule(&mut self, rule: &'static str) -> &mut Group {
        self.groups.push_mut(Group { rule, clauses: Vec::new() })
    }

    pub fn count(&self) -> usize {
        self.groups.iter().map(|group| group.clauses.len()).sum()
    }

    fn iter(&self) -> impl Iterator<Item = (&'static str, &[Literal])> {
        self.groups.iter().flat_map(|group| group.clauses.iter().map(|it| (group.rule, &**it)))
    }

    /// The number, from 1, and the rule of the first clause that has no true literal.
    pub fn first_broken(&self, is_true: impl Fn(Literal) -> bool) -> Option<(usize, &'static str)> {
        (1..).zip(self.iter()).find_map(|(number, (rule, clause))| {
            (!clause.iter().copied().any(&is_true)).then_some((number, rule))
        })
    }
}

impl fmt::Display for Clauses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.legend.iter().try_for_each(|line| writeln!(f, "c {line}"))?;
        let mut before = 0;
        for Group { rule, clauses } in self.groups.iter().filter(|it| !it.clauses.is_empty()) {
            writeln!(f, "c clauses {} to {}: {rule}", before + 1, before + clauses.len())?;
            before += clauses.len();
        }
        writeln!(f, "p cnf {} {}", self.variables, self.count())?;
        for (_, clause) in self.iter() {
            clause.iter().try_for_each(|literal| write!(f, "{literal} "))?;
            writeln!(f, "0")?;
        }
        Ok(())
    }
}
