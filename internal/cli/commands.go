package cli

import "github.com/spf13/cobra"

// section is a heading of the help, with its commands.
type section struct {
	title    string
	commands []*cobra.Command
}

// sections lists every command. Each has a file of its own. A command sets RunE,
// and returns a usageError for wrong usage that its Args cannot see.
func sections() []section {
	return []section{
		{"Work on files", []*cobra.Command{
			runCommand(),
			checkCommand(),
			testCommand(),
			evalCommand(),
		}},
		{"Work on a database", []*cobra.Command{
			serveCommand(),
			keyCommand(),
			backupCommand(),
			upgradeCommand(),
			copyCommand(),
			benchCommand(),
		}},
		{"Call a server", []*cobra.Command{
			deployCommand(),
			startCommand(),
			instanceCommand(),
			jobCommand(),
			jobTypeCommand(),
			stepCommand(),
			taskCommand(),
			incidentCommand(),
			statisticsCommand(),
			overviewCommand(),
			operationCommand(),
			scheduleCommand(),
			messageCommand(),
			signalCommand(),
			definitionCommand(),
			decisionCommand(),
			resourceCommand(),
			eventCommand(),
			exportCommand(),
			kvCommand(),
			documentCommand(),
			secretCommand(),
			webhookCommand(),
			toolCommand(),
			retentionCommand(),
			searchCommand(),
			runtimeCommand(),
			auditCommand(),
			whoamiCommand(),
			workerCommand(),
		}},
		{"Other commands", []*cobra.Command{
			versionCommand(),
		}},
	}
}
