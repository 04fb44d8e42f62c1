# One line for each request of a service account, so that tests and the benchmark can count what the plugin asks.
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [ResponseStarted, ResponseComplete]
rules:
  - level: Metadata
    userGroups: ['system:serviceaccounts']
