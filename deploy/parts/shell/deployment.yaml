apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          image: belle-heure/shell
          # It renders pages in child processes.
          resources:
            limits: { memory: 1Gi }
          # Where it unpacks the remotes' releases.
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 1Gi }
