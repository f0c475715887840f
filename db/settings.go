package db

import "gorm.io/gorm"

// setting is empty for a name that was never set.
func setting(tx *gorm.DB, name string) (value string, err error) {
	err = tx.Table("settings").Select("value").Where("name = ?", name).Find(&value).Error
	return value, err
}

func putSetting(tx *gorm.DB, name, value string) error {
	return tx.Exec("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value).Error
}
