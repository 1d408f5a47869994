//! Prints a bill for a terminal.

use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, HumanFloatCount};

use super::Advice;
use super::advice::{CLASSIC_TOKENS, CLASSIC_TOOLS, CODE_MODE_TOKENS, CODE_MODE_TOOLS};
use super::bill::{Bill, CACHE_READ, CACHE_WRITE, CodeMode, Cost, Usage};
use crate::base::prose;
use crate::base::prose::counted;

const BAR_WIDTH: usize = 40;
const HEADING: Style = Style::new().bold();
const CLASSIC: Style = AnsiColor::Yellow.on_default();
const CODE_MODE: Style = AnsiColor::Green.on_default();

impl Display for Bill {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write_tokens(out)?;
        self.write_heaviest(out)?;
        self.write_dollars(out)?;
        self.write_advice(out)
    }
}

impl Bill {
    fn write_tokens(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let CodeMode { standing_tokens, answer_tokens, measured, ref cost } = self.code_mode;
        let (classic, most) = (self.classic.tokens, self.classic.tokens.max(cost.tokens));
        writeln!(out, "{HEADING}Tokens a turn{HEADING:#} ({})", self.tokenizer)?;
        writeln!(out, "  Classic    {:>11}  {CLASSIC}{}{CLASSIC:#}", number(classic), bar(classic, most))?;
        writeln!(out, "  Code Mode  {:>11}  {CODE_MODE}{}{CODE_MODE:#}", number(cost.tokens), bar(cost.tokens, most))?;
        writeln!(out, "  Classic lists {}.", counted(self.tools, "tool"))?;
        writeln!(
            out,
            "  Code Mode has {} for its two tools and instructions, and {} of {}.",
            number(standing_tokens),
            counted(self.usage.searches.into(), "search answer"),
            number(answer_tokens),
        )?;
        if !measured {
            writeln!(out, "  Those are twinspec's budgets, since the list is too long to measure them on.")?;
        }
        Ok(())
    }

    fn write_heaviest(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Some(first) = self.heaviest.first() else { return Ok(()) };
        let names: Vec<_> = self.heaviest.iter().map(|tool| prose::plain(&tool.name, 64)).collect();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        writeln!(out, "\n{HEADING}Heaviest tools{HEADING:#}")?;
        for (tool, name) in self.heaviest.iter().zip(names) {
            let bar = bar(tool.tokens, 2 * first.tokens);
            writeln!(out, "  {name:width$}  {:>7}  {CLASSIC}{bar}{CLASSIC:#}", number(tool.tokens))?;
        }
        Ok(())
    }

    fn write_dollars(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Usage { turns, conversations, price, .. } = self.usage;
        let (turns, conversations) = (counted(turns as usize, "turn"), counted(conversations as usize, "conversation"));
        writeln!(out, "\n{HEADING}Cost{HEADING:#} (${price} a million tokens, {turns}, {conversations} a month)")?;
        writeln!(out, "  {:18}{:>16}{:>16}", "", "a conversation", "a month")?;
        let protocols: [(_, &Cost); 2] = [("Classic", &self.classic), ("Code Mode", &self.code_mode.cost)];
        let uncached = protocols.map(|(name, cost)| (name.to_owned(), &cost.uncached));
        let cached = protocols.map(|(name, cost)| (format!("{name}, cached"), &cost.cached));
        for (name, dollars) in uncached.into_iter().chain(cached) {
            writeln!(out, "  {name:18}{:>16}{:>16}", money(dollars.conversation), money(dollars.month))?;
        }
        writeln!(out, "  Cached, the first turn pays {CACHE_WRITE} times the price and the others {CACHE_READ} times.")
    }

    fn write_advice(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let classic = format!("under {CLASSIC_TOOLS} tools and {} tokens", number(CLASSIC_TOKENS));
        let code_mode = format!("from {CODE_MODE_TOOLS} tools or {} tokens", number(CODE_MODE_TOKENS));
        let (verdict, reason) = match self.advice {
            Advice::Classic => ("Use classic tools.", format!("They serve best {classic}.")),
            Advice::Code => ("Use Code Mode.", format!("It serves best {code_mode}.")),
            Advice::Either => ("Use either.", format!("Classic serves best {classic}, and Code Mode {code_mode}.")),
        };
        write!(out, "\n{HEADING}{verdict}{HEADING:#} {reason}")
    }
}

fn number(count: usize) -> String {
    HumanCount(count as u64).to_string()
}

/// Formats dollars, with more decimals for smaller amounts.
fn money(dollars: f64) -> String {
    match dollars {
        100.0.. => format!("${}", HumanFloatCount(dollars.round())),
        0.1.. => format!("${dollars:.2}"),
        _ => format!("${dollars:.4}"),
    }
}

/// Draws a bar to the nearest eighth of a character. A value above zero always gets some of one.
fn bar(part: usize, whole: usize) -> String {
    let eighths = (part * BAR_WIDTH * 8).div_ceil(whole.max(1));
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
