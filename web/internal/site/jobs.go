package site

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/web/internal/jobs"
)

func (s *Site) registerJobs() {
	answer := func(find func(string) (jobs.Status, bool)) Handler {
		return func(c *gin.Context) error {
			status, found := find(c.Param("id"))
			if !found {
				return Refusal(http.StatusNotFound, "There is no such job. It ended a while ago, or Coil was restarted.")
			}
			return Answer(c, http.StatusOK, status, nil)
		}
	}
	s.API(Route{Method: http.MethodGet, Path: "/jobs/:id", Summary: "See how far a job has come", Out: jobs.Status{}}, answer(s.Jobs.Status))
	s.API(Route{Method: http.MethodDelete, Path: "/jobs/:id", Summary: "Cancel a job", Out: jobs.Status{}}, answer(s.Jobs.Cancel))
}
