package db

import (
	"strings"

	"gorm.io/gorm"
)

// The sizes of a page of a list.
const (
	defaultPageSize = 24
	MaxPageSize     = 200
)

// Page asks for one page of a list. Its zero value is the first page, at the default size.
type Page struct {
	Number, Size int
}

// Paging says where a page lies in its list.
type Paging struct {
	Total int `json:"total"`
	Page  int `json:"page"`
	Pages int `json:"pages"`
}

// List is one page of a list.
type List[T any] struct {
	Items []T `json:"items"`
	Paging
}

// list runs a query, which names its model and order, for one page. A page past the end is empty.
func list[T any](query *gorm.DB, page Page, columns ...string) (List[T], error) {
	size := min(page.Size, MaxPageSize)
	if size < 1 {
		size = defaultPageSize
	}
	query = query.Session(&gorm.Session{})
	var total int64
	if err := query.Count(&total).Error; err != nil {
		return List[T]{}, err
	}
	found := List[T]{Items: []T{}, Paging: Paging{
		Total: int(total),
		Page:  max(page.Number, 1),
		Pages: max((int(total)+size-1)/size, 1),
	}}
	if found.Page > found.Pages || total == 0 {
		return found, nil
	}
	if len(columns) > 0 {
		query = query.Select(strings.Join(columns, ", "))
	}
	err := query.Offset((found.Page - 1) * size).Limit(size).Find(&found.Items).Error
	return found, err
}
