//! The database's dailies, the guests' tries at them, and the tables that follow.

use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{OptionalExtension, Result, Row, ToSql, params};

use super::attempts::{DailyId, FirstTry};
use super::database::{Database, GuestId};
use crate::protocol::{Score, Table, Unranked};

impl ToSql for Unranked {
    fn to_sql(&self, assign: Assign) -> Result<()> {
        serde_json::json!(self).as_str().to_sql(assign)
    }
}

impl FromSql for Unranked {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_value(value.as_str()?.into()).map_err(FromSqlError::other)
    }
}

/// Ends an insert of a sprint, so that it replaces only a worse one.
const IF_BETTER: &str =
    "ON CONFLICT DO UPDATE SET score = excluded.score, ended_at = excluded.ended_at
    WHERE excluded.score > score";

fn daily_of(row: &Row) -> Result<DailyId> {
    let date = row.get::<_, String>("date")?.parse().map_err(FromSqlError::other)?;
    Ok(DailyId { date, game: row.get("game")? })
}

fn try_of(row: &Row) -> Result<FirstTry> {
    let time =
        |milliseconds| Timestamp::from_millisecond(milliseconds).map_err(FromSqlError::other);
    Ok(FirstTry {
        shown_at: time(row.get("shown_at")?)?,
        ended_at: row.get::<_, Option<i64>>("ended_at")?.map(time).transpose()?,
        is_solved: row.get("is_solved")?,
        unranked: row.get("unranked")?,
    })
}

impl Database {
    /// Returns the line of each daily that is known. After an upgrade, a day may have two for one game.
    pub fn dailies(&self) -> Result<Vec<(DailyId, String)>> {
        let mut select = self.0.prepare("SELECT * FROM dailies")?;
        select.query_map([], |row| Ok((daily_of(row)?, row.get("puzzle")?)))?.collect()
    }

    pub fn add_daily(&self, daily: &DailyId, line: &str) -> Result<()> {
        let sql = "INSERT INTO dailies VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        self.0.execute(sql, params![line, daily.game, daily.date.to_string()]).map(drop)
    }

    /// Forgets the puzzles of earlier days. Their scores stay.
    pub fn forget_dailies_before(&self, date: Date) -> Result<()> {
        self.0.execute("DELETE FROM dailies WHERE date < ?", [date.to_string()]).map(drop)
    }

    pub fn first_try(&self, guest: GuestId, daily: &DailyId) -> Result<Option<FirstTry>> {
        let sql = "SELECT * FROM attempts WHERE date = ? AND game = ? AND guest = ?";
        let key = params![daily.date.to_string(), daily.game, guest.0];
        self.0.query_row(sql, key, try_of).optional()
    }

    pub fn set_first_try(&self, guest: GuestId, daily: &DailyId, it: FirstTry) -> Result<()> {
        let values = params![
            daily.date.to_string(),
            daily.game,
            guest.0,
            it.shown_at.as_millisecond(),
            it.ended_at.map(Timestamp::as_millisecond),
            it.is_solved,
            it.unranked
        ];
        self.0.execute("REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub fn add_sprint(&self, guest: GuestId, game: &str, score: u32, now: Timestamp) -> Result<()> {
        let sql = format!("INSERT INTO sprints VALUES (?, ?, ?, ?) {IF_BETTER}");
        self.0.execute(&sql, params![guest.0, game, score, now.as_millisecond()]).map(drop)
    }

    /// Adds the scores of `gone` to those of `kept`.
    pub(super) fn join_scores(&self, kept: GuestId, gone: GuestId) -> Result<()> {
        let mut select = self.0.prepare("SELECT * FROM attempts WHERE guest = ?")?;
        let tries = select.query_map([gone.0], |row| Ok((daily_of(row)?, try_of(row)?)))?;
        for (daily, theirs) in tries.collect::<Result<Vec<_>>>()? {
            let joined = self.first_try(kept, &daily)?.map_or(theirs, |own| own.joined(theirs));
            self.set_first_try(kept, &daily, joined)?;
        }
        let sql =
            "INSERT INTO sprints SELECT ?, game, score, ended_at FROM sprints WHERE guest = ?";
        self.0.execute(&format!("{sql} {IF_BETTER}"), [kept.0, gone.0]).map(drop)
    }

    /// Takes a guest off the tables of one day, or off all. Returns how many scores that removed.
    pub fn unrank(&self, guest: GuestId, date: Option<Date>) -> Result<usize> {
        let sql = "UPDATE attempts SET unranked = ?1
            WHERE guest = ?2 AND date = coalesce(?3, date) AND unranked IS NOT ?1
            RETURNING is_solved";
        let values = params![Unranked::Host, guest.0, date.map(|date| date.to_string())];
        let mut update = self.0.prepare(sql)?;
        let solves = update.query_map(values, |row| row.get::<_, bool>(0).map(usize::from))?;
        let sql = "DELETE FROM sprints WHERE guest = ? AND ?";
        Ok(solves.sum::<Result<usize>>()?
            + self.0.execute(sql, params![guest.0, date.is_none()])?)
    }

    /// Returns a table, best first. Of two equal times, the earlier is first. A day's also has the
    /// solves that are not ranked, after the others.
    pub fn scores(&self, table: Table) -> Result<Vec<Score>> {
        let (first, last) = match table {
            Table::Sprint => {
                let sql = "SELECT game, name, score AS solved, 0 AS time, TRUE AS is_ranked
                    FROM sprints JOIN guests ON guest = id
                    WHERE NOT is_banned ORDER BY score DESC, ended_at";
                return self.0.prepare(sql)?.query_map([], score_of)?.collect();
            }
            Table::Day(date) => (date, date),
            Table::Week(date) => {
                let monday = date.saturating_sub(date.weekday().to_monday_zero_offset().days());
                (monday, monday.saturating_add(6.days()))
            }
        };
        let sql = "SELECT game, name, count(*) AS solved, sum(abs(ended_at - shown_at)) AS time,
                unranked IS NULL AS is_ranked
            FROM attempts JOIN guests ON guest = id
            WHERE date BETWEEN ?1 AND ?2 AND is_solved AND NOT is_banned
                AND (is_ranked OR ?1 = ?2 AND unranked != ?3)
            GROUP BY game, guest ORDER BY is_ranked DESC, solved DESC, time, max(ended_at)";
        let mut select = self.0.prepare(sql)?;
        let values = params![first.to_string(), last.to_string(), Unranked::Host];
        select.query_map(values, score_of)?.collect()
    }
}

fn score_of(row: &Row) -> Result<Score> {
    Ok(Score {
        game: row.get("game")?,
        name: row.get("name")?,
        solved: row.get("solved")?,
        time: Duration::from_millis(row.get::<_, i64>("time")?.unsigned_abs()),
        is_ranked: row.get("is_ranked")?,
    })
}
