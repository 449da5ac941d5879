# Needs the namespace, and in it the Secrets relay-keys and relay-database: see docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: relay
resources:
  - deployment.yaml
  - services.yaml
  - disruption-budget.yaml
images:
  - name: relay
    newName: registry.example.com/relay
    newTag: VERSION
configMapGenerator:
  # Any RELAY_* setting can go here. A change replaces the pods.
  - name: relay-settings
    literals:
      - RELAY_ADVERTISE=relay.example.com:7447
      - RELAY_WEB_URL=https://relay-web.example.com
      - RELAY_LOG_FORMAT=json
