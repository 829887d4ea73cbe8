//! Gives each type and constant a name in C's single namespace.

use std::collections::{HashMap, HashSet};

use clang::{Entity, EntityKind};

use super::model::Name;

const MAIN_NAMESPACE: &str = "nvinfer1";

pub(super) struct Names<'tu> {
    /// The public alias of each type in a namespace such as `v_1_0`.
    aliases: HashMap<Entity<'tu>, String>,
    /// The names that the main namespace has.
    taken: HashSet<String>,
}

impl<'tu> Names<'tu> {
    pub(super) fn new(declarations: &[Entity<'tu>]) -> Self {
        let (mut aliases, mut taken) = (HashMap::new(), HashSet::new());
        for &declaration in declarations {
            if namespace(declaration) == MAIN_NAMESPACE {
                taken.insert(name(declaration));
            }
            let aliased = declaration.get_typedef_underlying_type();
            if let Some(aliased) = aliased.and_then(|ty| ty.get_canonical_type().get_declaration())
                && namespace(aliased).starts_with("v_")
            {
                aliases.entry(aliased.get_canonical_entity()).or_insert_with(|| name(declaration));
            }
        }
        Self { aliases, taken }
    }

    pub(super) fn of(&self, entity: Entity<'tu>) -> Name {
        Name { c: self.in_c(entity), cpp: qualified(entity) }
    }

    fn in_c(&self, entity: Entity<'tu>) -> String {
        let (own, namespace) = (name(entity), namespace(entity));
        if let Some(alias) = self.aliases.get(&entity.get_canonical_entity()) {
            alias.clone()
        } else if let Some(class) = entity.get_semantic_parent().filter(|it| is_class(*it)) {
            format!("{}_{own}", self.in_c(class))
        } else if namespace != MAIN_NAMESPACE && self.taken.contains(&own) {
            format!("{namespace}_{own}")
        } else {
            own
        }
    }
}

pub(super) fn name(entity: Entity<'_>) -> String {
    entity.get_name().unwrap_or_default()
}

pub(super) fn is_class(entity: Entity<'_>) -> bool {
    matches!(entity.get_kind(), EntityKind::ClassDecl | EntityKind::StructDecl)
}

/// `::nvinfer1::ILogger::Severity`
pub(super) fn qualified(entity: Entity<'_>) -> String {
    let mut scope =
        std::iter::successors(entity.get_semantic_parent(), Entity::get_semantic_parent);
    let outer = scope.find(|it| is_class(*it) || it.get_kind() == EntityKind::Namespace);
    format!("{}::{}", outer.map(qualified).unwrap_or_default(), name(entity))
}

/// The name of the namespace that directly contains `entity`, or an empty string.
fn namespace(entity: Entity<'_>) -> String {
    let parent = entity.get_semantic_parent();
    parent.filter(|it| it.get_kind() == EntityKind::Namespace).map(name).unwrap_or_default()
}
