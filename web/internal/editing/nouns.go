package editing

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/rules/message"
	"coil/web/internal/site"
)

// knownLanguage is one that a scenario can be written in.
type knownLanguage struct {
	Tag  string `json:"tag"`
	Name string `json:"name"`
	// Articles are those of the masculine, feminine and neuter, or one for all nouns.
	Articles []string `json:"articles" nullable:"false"`
}

func knownLanguages() (all []knownLanguage) {
	for _, tag := range languages.Tags() {
		if l, err := languages.Get(tag); err == nil {
			all = append(all, knownLanguage{l.Tag, l.Name, append([]string{}, l.Articles...)})
		}
	}
	return all
}

const nounLimit = 8 << 10

type nounRequest struct {
	// Thing is the sort of thing that has the name, such as token or section.
	Thing    string `json:"thing"`
	Name     string `json:"name"`
	Plural   string `json:"plural,omitempty"`
	Gender   string `json:"gender,omitempty"`
	Language string `json:"language"`
}

type nounExample struct {
	Example string `json:"example"`
}

// noun shows a designer's name in a sentence. A gender that is none counts as not given: the check names it.
func noun(c *gin.Context) error {
	var request nounRequest
	if err := site.Bind(c, &request, nounLimit); err != nil {
		return err
	}
	language, err := languages.Get(request.Language)
	if err != nil {
		return refused(err)
	}
	gender, _ := message.ParseGender(request.Gender)
	own := func(sort message.Noun) message.Noun { return message.Own(sort, request.Name, request.Plural, gender) }
	var example message.Message
	switch request.Thing {
	case "token":
		token := own(message.Term("token|tokens"))
		example = message.New("The snake collects {token, the}. Find {tokens, some}!", token, token.Times(3))
	case "section", "area":
		example = message.New("The snake crawls into {section, inline}.", own(message.Term("section|sections")))
	case "counter", "seat":
		thing := own(message.Term("thing|things"))
		example = message.New("Here is {thing, some}, and there are {things, some}.", thing, thing.Times(3))
	default:
		example = message.New("The snake sees {thing, the}.", own(message.Term("thing|things")))
	}
	return site.Answer(c, http.StatusOK, nounExample{language.Say(example)}, nil)
}
