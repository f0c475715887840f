package db

import (
	"context"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"

	"coil/editor/plaintext"
)

// foldVersion must change whenever fold does, so that stored rows are folded again.
const foldVersion = "2"

var (
	otherMarks = strings.NewReplacer("´", "'", "`", "'", "ʼ", "'", "ʻ", "'", "′", "'", "‹", "'", "›", "'", "«", `"`, "»", `"`, "″", `"`, "―", "-")
	// Unicode does not take these for letters with accents, but people do.
	otherLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ħ", "h", "ı", "i", "æ", "ae", "œ", "oe")
	unseen       = runes.Predicate(func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Cf) })
)

// fold drops what people leave out or type otherwise when they search: letter case, accents, and the kinds of quotes and dashes.
func fold(text string) string {
	plain, _, _ := transform.String(transform.Chain(norm.NFKD, runes.Remove(unseen), cases.Fold()), otherMarks.Replace(text))
	return otherLetters.Replace(plaintext.Straighten(plain))
}

// maxSearchWords keeps a pasted essay from becoming a query too deep for SQLite.
const maxSearchWords = 16

// matching keeps the rows where a column of folded text has every word of a search.
func matching(query *gorm.DB, column, search string) *gorm.DB {
	words := strings.Fields(fold(search))
	for _, word := range words[:min(len(words), maxSearchWords)] {
		query = query.Where("instr("+column+", ?) > 0", word)
	}
	return query
}

// foldedColumns say, in SQL, which text each of them holds.
var foldedColumns = []struct{ table, column, text string }{
	{"scenarios", "sort_title", "title"},
	{"scenarios", "search_text", "title || char(10) || author"},
	{"games", "search_text", "title || char(10) || players || char(10) || date"},
}

// refold makes the rows that an earlier Coil stored answer to today's searches.
func (s *Store) refold(ctx context.Context) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if version, err := setting(tx, "fold"); err != nil || version == foldVersion {
			return err
		}
		for _, c := range foldedColumns {
			var rows []struct{ ID, Text, Folded string }
			if err := tx.Table(c.table).Select("id, " + c.text + " AS text, " + c.column + " AS folded").Find(&rows).Error; err != nil {
				return err
			}
			for _, row := range rows {
				if folded := fold(row.Text); folded != row.Folded {
					if err := tx.Table(c.table).Where("id = ?", row.ID).UpdateColumn(c.column, folded).Error; err != nil {
						return err
					}
				}
			}
		}
		return putSetting(tx, "fold", foldVersion)
	})
}
