package camunda

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"

	"github.com/mortise-engine/mortise"
)

// filesPerBody is how many files of the largest size one deployment may hold.
const filesPerBody = 8

func (c *call) upload() (documents []mortise.Document, tenant string, err error) {
	_, parameters, _ := mime.ParseMediaType(c.Header.Get("Content-Type")) // a bad one has no boundary
	boundary := parameters["boundary"]
	if boundary == "" {
		return nil, "", invalid("a deployment is multipart/form-data, with a part named resources for each file")
	}
	body, err := c.body(filesPerBody * c.engine.Limits().ModelBytes)
	if err != nil {
		return nil, "", err
	}
	if !bytes.Contains(body, []byte("--"+boundary+"--")) {
		return nil, "", invalid("the multipart body ends before its closing boundary")
	}
	for parts := multipart.NewReader(bytes.NewReader(body), boundary); ; {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) && errors.Unwrap(err) == nil { // a body that breaks off wraps it
			return documents, tenant, nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		switch {
		case err != nil:
			return nil, "", invalid("the multipart body cannot be read: %.200v", err)
		case part.FormName() == "resources":
			documents = append(documents, mortise.Document{Name: part.FileName(), Data: data})
		case part.FormName() == "tenantId":
			tenant = string(data)
		default:
			return nil, "", unsupported("the part %.80q in a deployment", part.FormName())
		}
	}
}

func deploy(c *call) (any, error) {
	documents, tenant, err := c.upload()
	if err != nil {
		return nil, err
	}
	t, err := c.enter(tenant)
	if err != nil {
		return nil, err
	}
	deployment, err := t.Deploy(mortise.WithRollback(c.ctx), documents...)
	if err != nil {
		return nil, err
	}
	id, entries, files := tenantID(t), []object{}, map[any]bool{}
	for _, d := range deployment.Definitions {
		switch d.Kind {
		case mortise.KindProcess:
			entries = append(entries, object{"processDefinition": object{
				"processDefinitionId": d.ID, "processDefinitionVersion": d.Version, "processDefinitionKey": d.Key, "resourceName": d.File, "tenantId": id,
			}})
		case mortise.KindForm:
			entries = append(entries, object{"form": object{"formId": d.ID, "version": d.Version, "formKey": d.Key, "resourceName": d.File, "tenantId": id}})
		case mortise.KindDecision:
			file, err := c.decisionFile(t, d)
			if err != nil {
				return nil, err
			}
			if first := file.versions[0]; !files[first.Key] {
				files[first.Key] = true
				entries = append(entries, object{"decisionRequirements": object{
					"decisionRequirementsId": file.fileID, "decisionRequirementsName": file.fileName, "decisionRequirementsKey": first.Key,
					"version": first.Version, "resourceName": d.File, "tenantId": id,
				}})
			}
			entries = append(entries, object{"decisionDefinition": file.row(t, d)})
		}
	}
	return object{"deploymentKey": deployment.Key, "tenantId": id, "deployments": entries}, nil
}

// version enters a tenant that sees the version with the path's key.
func (c *call) version() (t *mortise.Tenant, d *mortise.Definition, err error) {
	key, err := c.key()
	if err != nil {
		return nil, nil, err
	}
	t, err = c.find(key, func(t *mortise.Tenant) (err error) {
		d, err = t.DefinitionByKey(c.ctx, key)
		return err
	})
	return t, d, err
}

// deleteResource deletes one version, or for a decision, those of its whole file.
func deleteResource(c *call) (any, error) {
	if err := c.decode(&referenced{}); err != nil {
		return nil, err
	}
	_, d, err := c.version()
	if err != nil {
		return nil, err
	}
	t, err := c.enter(d.Tenant) // which may be the shared one
	if err != nil {
		return nil, err
	}
	versions := []mortise.Definition{*d}
	if d.Kind == mortise.KindDecision {
		file, err := c.decisionFile(t, *d)
		if err != nil {
			return nil, err
		}
		versions = file.versions
	}
	// The version with the key goes last, so that a request that fails midway can be repeated.
	for _, v := range versions {
		if v.Key != d.Key {
			err = cmp.Or(err, ignoreMissing(t.DeleteDefinitionVersion(c.ctx, v.ID, v.Version, mortise.OfKind(v.Kind))))
		}
	}
	if err != nil {
		return nil, err
	}
	return nil, t.DeleteDefinitionVersion(c.ctx, d.ID, d.Version, mortise.OfKind(d.Kind))
}
