package jobs

import "coil/rules/message"

// State is where a job stands.
type State string

// A job waits, runs, and ends in one of three ways.
const (
	Waiting   State = "waiting"
	Running   State = "running"
	Finished  State = "finished"
	Cancelled State = "cancelled"
	Failed    State = "failed"
)

// Progress is what a job has to show so far.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
	// Result is sent to the page as JSON. It must not be changed once reported.
	Result any `json:"result,omitempty"`
}

// Status is a snapshot of a job.
type Status struct {
	ID    string `json:"id"`
	State State  `json:"state" enum:"waiting,running,finished,cancelled,failed"`
	Progress
	Error string          `json:"error,omitempty"`
	Said  message.Message `json:"-" says:"Error"`
}

// Ended reports whether the job will do nothing more.
func (s Status) Ended() bool {
	return s.State != Waiting && s.State != Running
}
