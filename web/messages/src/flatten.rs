//! Turns a Fluent message into a list of plain forms.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

/// One way in which a message can read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// Variables, each with the value or the plural category that it must have.
    pub conditions: Vec<(String, String)>,
    /// The words, with a tab on both sides of each variable's name.
    pub text: String,
}

impl Form {
    /// The variables that it shows or is chosen by.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        let chosen_by = self.conditions.iter().map(|(variable, _)| variable.as_str());
        chosen_by.chain(self.text.split('\t').skip(1).step_by(2))
    }

    fn followed_by(&self, next: &Form) -> Form {
        Form {
            conditions: [&self.conditions[..], &next.conditions].concat(),
            text: self.text.clone() + &next.text,
        }
    }
}

fn unconditional(text: String) -> Vec<Form> {
    vec![Form { conditions: Vec::new(), text }]
}

/// Tabs and line breaks separate a catalog's fields. A browser would show them as spaces anyway.
fn words(text: &str) -> Vec<Form> {
    unconditional(text.replace(['\t', '\n', '\r'], " "))
}

/// The forms of one of these messages, in the order in which to try them.
pub fn flatten(key: &str, patterns: &BTreeMap<&str, Pattern<&str>>) -> Result<Vec<Form>> {
    Flattener { patterns, open_keys: Vec::new() }.message(key)
}

struct Flattener<'a> {
    patterns: &'a BTreeMap<&'a str, Pattern<&'a str>>,
    /// The messages being flattened, each of which quotes the next.
    open_keys: Vec<&'a str>,
}

impl<'a> Flattener<'a> {
    fn message(&mut self, key: &'a str) -> Result<Vec<Form>> {
        ensure!(!self.open_keys.contains(&key), "{key} quotes itself");
        let pattern = self.patterns.get(key).with_context(|| {
            format!("there is no message {key} to quote (a variable is written ${key})")
        })?;
        self.open_keys.push(key);
        let forms = self.pattern(pattern);
        self.open_keys.pop();
        forms
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<Vec<Form>> {
        let mut forms = vec![Form::default()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => words(value),
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            forms = forms
                .iter()
                .flat_map(|form| endings.iter().map(|ending| form.followed_by(ending)))
                .collect();
        }
        Ok(forms)
    }

    fn expression(&mut self, expression: &Expression<&'a str>) -> Result<Vec<Form>> {
        use InlineExpression::*;
        match expression {
            Expression::Select { selector: VariableReference { id }, variants } => {
                self.choice(id.name, variants)
            }
            Expression::Select { .. } => bail!("only a $variable can choose between variants"),
            Expression::Inline(inline) => match inline {
                VariableReference { id } => Ok(unconditional(format!("\t{}\t", id.name))),
                StringLiteral { value } => Ok(words(&unescape_unicode_to_string(value))),
                NumberLiteral { value } => Ok(words(value)),
                Placeable { expression } => self.expression(expression),
                MessageReference { id, attribute: None } => self.message(id.name),
                MessageReference { .. } => bail!("attributes are not supported"),
                TermReference { .. } => bail!("terms are not supported"),
                FunctionReference { id, .. } => {
                    bail!("functions such as {} are not supported", id.name)
                }
            },
        }
    }

    fn choice(&mut self, variable: &str, variants: &[Variant<&'a str>]) -> Result<Vec<Form>> {
        let (mut forms, mut default_forms) = (Vec::new(), Vec::new());
        for variant in variants {
            let choice = match variant.key {
                VariantKey::Identifier { name } => name.to_owned(),
                VariantKey::NumberLiteral { value } => value.parse::<f64>()?.to_string(),
            };
            let endings = self.pattern(&variant.value)?;
            if variant.default {
                default_forms = endings;
            } else {
                let chosen =
                    Form { conditions: vec![(variable.to_owned(), choice)], text: String::new() };
                forms.extend(endings.iter().map(|ending| chosen.followed_by(ending)));
            }
        }
        Ok([forms, default_forms].concat())
    }
}
