# What every part has. Each folder of ../parts names it, and adds its image and its secrets.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

labels:
  - pairs: { app.kubernetes.io/component: server }
    includeSelectors: true

resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
