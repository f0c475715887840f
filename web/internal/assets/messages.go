package assets

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"coil/content/languages"
)

var messageScripts sync.Map // of file, by the language's tag

// messagesScript is messages/TAG.js, which gives lib/messages.ts the translations of one language.
func messagesScript(name string) (file, bool) {
	tag := strings.TrimSuffix(strings.TrimPrefix(name, "messages/"), ".js")
	l, err := languages.Get(tag)
	if err != nil || name != "messages/"+l.Tag+".js" {
		return file{}, false
	}
	script, made := messageScripts.Load(tag)
	if !made {
		translations, _ := json.Marshal(languages.ForBrowser(l)) // strings always encode
		script, _ = messageScripts.LoadOrStore(tag, newFile(fmt.Appendf(nil, "globalThis.coilMessages = %s;\n", translations)))
	}
	return script.(file), true
}
